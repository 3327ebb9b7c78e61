#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <streambuf>
#include <utility>
#include <vector>

namespace tictactoe {

/// A stream buffer over a function that reads. What the function throws reaches the reader, whereas
/// the standard library's own buffers may pass a failed read off as the end of the file.
class ByteInput final : public std::streambuf {
 public:
  /// Waits for at least one byte, and returns how many it stored. 0 means the end.
  using Read = std::function<std::size_t(std::span<char>)>;

  explicit ByteInput(Read read) : read_(std::move(read)) {}

 private:
  int_type underflow() override {
    const std::size_t count = read_(buffer_);
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_.front());
  }

  Read read_;
  std::vector<char> buffer_ = std::vector<char>(1 << 16);
};

}  // namespace tictactoe
