#pragma once

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <system_error>
#include <utility>

// The few calls on open files that differ between systems. They throw `std::system_error`.

namespace tictactoe {

/// Passes on the result of a system call, or throws if it is -1.
template <typename Result>
Result checked(Result result) {
  if (result == -1) throw std::system_error(errno, std::generic_category());
  return result;
}

inline constexpr int kStandardInput = 0;

/// Waits for at least one byte, and returns how many it stored. 0 means the end.
std::size_t readSome(int descriptor, std::span<char> buffer);

void writeAll(int descriptor, std::string_view bytes);

/// Returns once all that was written is on the disk.
void flushToDisk(int descriptor);

/// 0 for a pipe, or anything else whose size is not known before it is read.
std::uint64_t knownSizeOf(int descriptor);

/// Owns an open file descriptor.
class FileDescriptor {
 public:
  static FileDescriptor forReading(const std::filesystem::path& path);

  /// Neither creates nor empties it, and does not wait for a pipe to get a reader.
  static FileDescriptor forWriting(const std::filesystem::path& path);

  /// Throws if the name is taken.
  static FileDescriptor forNewFile(const std::filesystem::path& path);

  FileDescriptor() = default;

  /// Takes the result of the call that opened it, and throws if that failed.
  explicit FileDescriptor(int number) : number_(checked(number)) {}

  FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  FileDescriptor& operator=(FileDescriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~FileDescriptor() { close(); }

  /// -1 once closed, which `poll` ignores.
  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool isOpen() const { return number_ != -1; }

  void close();

 private:
  int number_ = -1;
};

}  // namespace tictactoe
