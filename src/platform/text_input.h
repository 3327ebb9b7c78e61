#pragma once

#include <cstdint>
#include <memory>
#include <streambuf>

namespace tictactoe {

/// The text in `bytes` as UTF-8, without its byte order mark. `bytes` may be UTF-8, or UTF-16 that
/// starts with a byte order mark. It must outlive the result.
///
/// Reading throws `InputError` if it fails, meets broken UTF-16, or passes `mostBytes`.
std::unique_ptr<std::streambuf> textIn(std::streambuf& bytes, std::uint64_t mostBytes);

/// Throws `InputError` if `bytes` is more than `mostBytes`.
void requireSizeAtMost(std::uint64_t bytes, std::uint64_t mostBytes);

}  // namespace tictactoe
