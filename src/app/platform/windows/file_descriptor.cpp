#include "platform/file_descriptor.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>

namespace tictactoe {
namespace {

/// These calls count bytes in an `int`.
unsigned portionOf(std::size_t bytes) {
  return static_cast<unsigned>(std::min<std::size_t>(bytes, 1 << 30));
}

FileDescriptor openBinary(const std::filesystem::path& path, int flags) {
  // Windows would say "permission denied", which sends the user the wrong way.
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  }
  return FileDescriptor(
      _wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE));
}

}  // namespace

std::size_t readSome(int descriptor, std::span<char> buffer) {
  return checked(_read(descriptor, buffer.data(), portionOf(buffer.size())));
}

void writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    bytes.remove_prefix(checked(_write(descriptor, bytes.data(), portionOf(bytes.size()))));
  }
}

void flushToDisk(int descriptor) { checked(_commit(descriptor)); }

std::uint64_t knownSizeOf(int descriptor) {
  struct _stat64 status{};
  const bool isFile = _fstat64(descriptor, &status) == 0 && (status.st_mode & _S_IFMT) == _S_IFREG;
  return isFile ? status.st_size : 0;
}

FileDescriptor FileDescriptor::forReading(const std::filesystem::path& path) {
  return openBinary(path, _O_RDONLY);
}

FileDescriptor FileDescriptor::forWriting(const std::filesystem::path& path) {
  return openBinary(path, _O_WRONLY);
}

FileDescriptor FileDescriptor::forNewFile(const std::filesystem::path& path) {
  return openBinary(path, _O_WRONLY | _O_CREAT | _O_EXCL);
}

void FileDescriptor::close() {
  if (isOpen()) _close(std::exchange(number_, -1));
}

}  // namespace tictactoe
