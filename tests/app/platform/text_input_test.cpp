#include "platform/text_input.h"

#include <gmock/gmock.h>

#include <sstream>

#include "text/errors.h"

namespace tictactoe {
namespace {

using namespace std::string_literals;

/// Hands over one byte at a time, as a slow pipe would.
class Trickle final : public std::stringbuf {
 public:
  explicit Trickle(std::string bytes) : bytes_(std::move(bytes)) {}

  [[nodiscard]] std::size_t handedOver() const { return next_; }

 private:
  int_type underflow() override {
    if (next_ == bytes_.size()) return traits_type::eof();
    str(bytes_.substr(next_++, 1));
    return sgetc();
  }

  std::string bytes_;
  std::size_t next_ = 0;
};

std::string decoded(std::streambuf&& bytes, std::uint64_t limit = 100) {
  TextInput text(bytes, limit);
  return {std::istreambuf_iterator<char>(text), {}};
}

TEST(TextInputTest, DropsAUtf8ByteOrderMark) {
  EXPECT_EQ(decoded(std::stringbuf("\xef\xbb\xbfé")), "é");
}

TEST(TextInputTest, ReadsUtf16BothWaysRound) {
  EXPECT_EQ(decoded(std::stringbuf("\xff\xfex\0\x3d\xd8\x00\xde"s)), "x\U0001F600");
  EXPECT_EQ(decoded(std::stringbuf("\xfe\xff\0x"s)), "x");
}

TEST(TextInputTest, JoinsCharactersThatArriveInPieces) {
  EXPECT_EQ(decoded(Trickle("\xff\xfex\0\x3d\xd8\x00\xde"s)), "x\U0001F600");
}

TEST(TextInputTest, DoesNotWaitForBytesThatNobodyAskedFor) {
  Trickle keyboard("\nlater");

  EXPECT_EQ(TextInput(keyboard).get(), '\n');
  EXPECT_EQ(keyboard.handedOver(), 1);
}

TEST(TextInputTest, RefusesBrokenUtf16) {
  const std::string halfACharacter = "\xff\xfex";
  const std::string loneSurrogate = "\xff\xfe\x3d\xd8x\0"s;

  EXPECT_THROW(decoded(std::stringbuf(halfACharacter)), InputError);
  EXPECT_THROW(decoded(std::stringbuf(loneSurrogate)), InputError);
}

TEST(TextInputTest, RefusesInputPastItsLimit) {
  EXPECT_EQ(decoded(std::stringbuf("abc"), 3), "abc");
  EXPECT_THROW(decoded(std::stringbuf("abcd"), 3), InputError);
}

}  // namespace
}  // namespace tictactoe
