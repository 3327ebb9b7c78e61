#pragma once

#include <cstdint>
#include <streambuf>

namespace tictactoe {

/// Turns bytes into characters, one at a time, and never reads ahead.
///
/// It reads UTF-8, or UTF-16 after a byte order mark. LF, CRLF and CR all come out as `\n`, and
/// broken bytes as `kBadCharacter`.
class TextDecoder {
 public:
  static constexpr char32_t kEnd = 0xffffffff;

  TextDecoder(std::streambuf& bytes, std::uint64_t mostBytes)
      : bytes_(bytes), mostBytes_(mostBytes) {}

  /// Throws `InputError` if reading fails or passes the limit.
  char32_t next();

 private:
  enum class Encoding : std::uint8_t { NotKnownYet, Utf8, Utf16LittleEndian, Utf16BigEndian };

  char32_t decode();
  char32_t decodeFirst();
  char32_t decodeUtf8(int lead);
  char32_t decodeUtf16();
  char32_t takeUtf16Unit();
  int takeByte();

  std::streambuf& bytes_;
  std::uint64_t mostBytes_;
  std::uint64_t bytesRead_ = 0;
  Encoding encoding_ = Encoding::NotKnownYet;
  bool afterCarriageReturn_ = false;
  bool ended_ = false;
};

/// Throws `InputError` if `bytes` is more than `mostBytes`.
void requireSizeAtMost(std::uint64_t bytes, std::uint64_t mostBytes);

}  // namespace tictactoe
