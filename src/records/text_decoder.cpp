#include "records/text_decoder.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <array>
#include <ios>
#include <utility>

#include "support/errors.h"
#include "support/text.h"

namespace tictactoe {
namespace {

constexpr int kNoByte = std::streambuf::traits_type::eof();
constexpr char32_t kByteOrderMark = 0xfeff;

}  // namespace

void requireSizeAtMost(std::uint64_t bytes, std::uint64_t mostBytes) {
  if (bytes > mostBytes) {
    throw InputError(fmt::format("it is too large: the limit is {} MiB", mostBytes >> 20));
  }
}

char32_t TextDecoder::next() {
  try {
    char32_t character = decode();
    if (afterCarriageReturn_ && character == '\n') character = decode();
    afterCarriageReturn_ = character == '\r';
    return afterCarriageReturn_ ? '\n' : character;
  } catch (const std::ios_base::failure& failure) {
    throw InputError("it cannot be read: " + failure.code().message());
  }
}

char32_t TextDecoder::decode() {
  if (encoding_ == Encoding::Utf8) return decodeUtf8(takeByte());
  return encoding_ == Encoding::NotKnownYet ? decodeFirst() : decodeUtf16();
}

char32_t TextDecoder::decodeFirst() {
  const int first = takeByte();
  if ((first == 0xff && bytes_.sgetc() == 0xfe) || (first == 0xfe && bytes_.sgetc() == 0xff)) {
    takeByte();
    encoding_ = first == 0xff ? Encoding::Utf16LittleEndian : Encoding::Utf16BigEndian;
    return decodeUtf16();
  }
  encoding_ = Encoding::Utf8;
  const char32_t character = decodeUtf8(first);
  return character == kByteOrderMark ? decodeUtf8(takeByte()) : character;
}

char32_t TextDecoder::decodeUtf8(int lead) {
  if (lead == kNoByte) return kEnd;
  if (lead < 0x80) return static_cast<char32_t>(lead);

  std::array<utf8proc_uint8_t, 4> bytes{static_cast<utf8proc_uint8_t>(lead)};
  int length = 1;
  const auto continues = [](int byte) { return byte >= 0x80 && byte < 0xc0; };
  while (length < utf8proc_utf8class[lead] && continues(bytes_.sgetc())) {
    bytes[length++] = static_cast<utf8proc_uint8_t>(takeByte());
  }
  utf8proc_int32_t character = 0;
  return utf8proc_iterate(bytes.data(), length, &character) > 0 ? static_cast<char32_t>(character)
                                                                : kBadCharacter;
}

char32_t TextDecoder::decodeUtf16() {
  const char32_t high = takeUtf16Unit();
  if (high < 0xd800 || high > 0xdfff) return high;
  if (high > 0xdbff) return kBadCharacter;
  const char32_t low = takeUtf16Unit();
  // The unit after a lone surrogate is gone, and might have been a line end: so stop here.
  if (low < 0xdc00 || low > 0xdfff) throw InputError("it is not valid UTF-16");
  return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

char32_t TextDecoder::takeUtf16Unit() {
  int low = takeByte();
  if (low == kNoByte) return kEnd;
  int high = takeByte();
  if (high == kNoByte) throw InputError("it is cut short in the middle of a UTF-16 character");
  if (encoding_ == Encoding::Utf16BigEndian) std::swap(low, high);
  return static_cast<char32_t>((high << 8) | low);
}

int TextDecoder::takeByte() {
  // A terminal would wait for more after its end of input, so the end is remembered.
  const int byte = ended_ ? kNoByte : bytes_.sbumpc();
  ended_ = byte == kNoByte;
  if (!ended_) requireSizeAtMost(++bytesRead_, mostBytes_);
  return byte;
}

}  // namespace tictactoe
