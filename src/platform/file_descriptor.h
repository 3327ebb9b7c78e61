#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace tictactoe {

/// Passes on the result of a system call, or throws `std::system_error` if it is -1.
template <typename Result>
Result checked(Result result) {
  if (result == -1) throw std::system_error(errno, std::generic_category());
  return result;
}

/// Owns an open file descriptor.
class FileDescriptor {
 public:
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

  void close() {
    if (isOpen()) ::close(std::exchange(number_, -1));
  }

 private:
  int number_ = -1;
};

}  // namespace tictactoe
