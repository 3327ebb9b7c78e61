#pragma once

#include <cerrno>
#include <ios>
#include <streambuf>
#include <system_error>

namespace tictactoe {

/// Passes output on. If that fails it throws `std::ios::failure` with the system's reason, which
/// `errno` would no longer hold once the program has cleaned up.
class CheckedOutput final : public std::streambuf {
 public:
  explicit CheckedOutput(std::streambuf& target) : target_(target) {}

 private:
  std::streamsize xsputn(const char* text, std::streamsize count) override {
    require(target_.sputn(text, count) == count);
    return count;
  }

  int_type overflow(int_type byte) override {
    require(target_.sputc(traits_type::to_char_type(byte)) != traits_type::eof());
    return byte;
  }

  int sync() override {
    require(target_.pubsync() == 0);
    return 0;
  }

  static void require(bool succeeded) {
    const std::error_code reason(errno, std::generic_category());
    if (!succeeded) throw std::ios::failure("write", reason);
  }

  std::streambuf& target_;
};

}  // namespace tictactoe
