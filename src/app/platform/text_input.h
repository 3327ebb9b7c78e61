#pragma once

#include <cstdint>
#include <istream>
#include <limits>
#include <memory>

namespace tictactoe {

/// The text in `bytes` as UTF-8, without its byte order mark. `bytes` may be UTF-8, or UTF-16 that
/// starts with a byte order mark. It must outlive this stream.
///
/// Reading throws `InputError` if it fails, meets broken UTF-16, or passes `mostBytes`.
class TextInput final : public std::istream {
 public:
  explicit TextInput(std::streambuf& bytes,
                     std::uint64_t mostBytes = std::numeric_limits<std::uint64_t>::max());

 private:
  std::unique_ptr<std::streambuf> decoder_;
};

/// Throws `InputError` if `bytes` is more than `mostBytes`.
void requireSizeAtMost(std::uint64_t bytes, std::uint64_t mostBytes);

}  // namespace tictactoe
