#include "records/text_decoder.h"

#include <gtest/gtest.h>

#include <sstream>

#include "support/errors.h"

namespace tictactoe {
namespace {

using namespace std::string_literals;

std::u32string decoded(const std::string& bytes, std::uint64_t limit = 100) {
  std::stringbuf source(bytes);
  TextDecoder decoder(source, limit);
  std::u32string text;
  for (char32_t character = decoder.next(); character != TextDecoder::kEnd;
       character = decoder.next()) {
    text += character;
  }
  return text;
}

TEST(TextDecoderTest, EveryLineEndComesOutAlike) {
  EXPECT_EQ(decoded("a\r\nb\rc\n\n"), U"a\nb\nc\n\n");
}

TEST(TextDecoderTest, DropsAUtf8ByteOrderMark) { EXPECT_EQ(decoded("\xef\xbb\xbfé"), U"é"); }

TEST(TextDecoderTest, ReadsUtf16BothWaysRound) {
  EXPECT_EQ(decoded("\xff\xfex\0\x3d\xd8\x00\xde"s), U"x\U0001F600");
  EXPECT_EQ(decoded("\xfe\xff\0x"s), U"x");
}

TEST(TextDecoderTest, ABrokenByteDoesNotSwallowTheNext) {
  EXPECT_EQ(decoded("\xe9\nx"), U"\uFFFD\nx");
}

TEST(TextDecoderTest, RefusesHalfAUtf16Character) {
  EXPECT_THROW(decoded("\xff\xfex"), InputError);
}

TEST(TextDecoderTest, RefusesInputPastItsLimit) {
  EXPECT_EQ(decoded("abc", 3), U"abc");
  EXPECT_THROW(decoded("abcd", 3), InputError);
}

}  // namespace
}  // namespace tictactoe
