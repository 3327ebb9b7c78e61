#include "platform/file_descriptor.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tictactoe {

std::size_t readSome(int descriptor, std::span<char> buffer) {
  return checked(::read(descriptor, buffer.data(), buffer.size()));
}

void writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    bytes.remove_prefix(checked(::write(descriptor, bytes.data(), bytes.size())));
  }
}

void flushToDisk(int descriptor) { checked(::fsync(descriptor)); }

std::uint64_t knownSizeOf(int descriptor) {
  struct stat status{};
  return ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

FileDescriptor FileDescriptor::forReading(const std::filesystem::path& path) {
  return FileDescriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

FileDescriptor FileDescriptor::forWriting(const std::filesystem::path& path) {
  FileDescriptor file(::open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
  checked(::fcntl(file.number(), F_SETFL, 0));
  return file;
}

FileDescriptor FileDescriptor::forNewFile(const std::filesystem::path& path) {
  return FileDescriptor(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
}

void FileDescriptor::close() {
  if (isOpen()) ::close(std::exchange(number_, -1));
}

}  // namespace tictactoe
