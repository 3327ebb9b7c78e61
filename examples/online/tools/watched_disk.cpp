// With LD_PRELOAD, this stands between the server and the system. Its environment says what for:
//
//   SYNC_DELAY_MS   each sync takes that much longer
//   SYNC_FAILS_IF   each sync fails, once a file of this name exists
//   DISK_TRACE      a line is added to this file for each write to the log, sync and message

#include <dlfcn.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>

namespace {

template <typename Function>
Function* real(Function& /*ours*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

void trace(const char* event) {
  if (const char* file = std::getenv("DISK_TRACE")) {
    std::ofstream(file, std::ios::app) << event << '\n';
  }
}

void traceIfLog(const char* event, int descriptor) {
  if (std::getenv("DISK_TRACE") == nullptr) return;
  const auto file = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor));
  if (file.string().ends_with("-wal")) trace(event);
}

int watchedSync(int (*sync)(int), int descriptor) {
  const char* flag = std::getenv("SYNC_FAILS_IF");
  if (flag != nullptr && std::filesystem::exists(flag)) {
    errno = EIO;
    return -1;
  }
  if (const char* delay = std::getenv("SYNC_DELAY_MS")) {
    std::this_thread::sleep_for(std::chrono::milliseconds(std::stoi(delay)));
  }
  const int result = sync(descriptor);
  traceIfLog("sync", descriptor);
  return result;
}

}  // namespace

// The system's headers have other names for the arguments.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

int fsync(int descriptor) { return watchedSync(real(fsync, "fsync"), descriptor); }

int fdatasync(int descriptor) { return watchedSync(real(fdatasync, "fdatasync"), descriptor); }

ssize_t pwrite64(int descriptor, const void* bytes, size_t count, off64_t offset) {
  static const auto next = real(pwrite64, "pwrite64");
  traceIfLog("write", descriptor);
  return next(descriptor, bytes, count, offset);
}

ssize_t sendmsg(int descriptor, const msghdr* message, int flags) {
  static const auto next = real(sendmsg, "sendmsg");
  trace("message");
  return next(descriptor, message, flags);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
