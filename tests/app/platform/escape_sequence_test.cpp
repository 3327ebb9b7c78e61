#include "platform/escape_sequence.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

Input meaningOf(std::string_view sequence) { return inputForSequence(sequence).value_or(Input{}); }

TEST(EscapeSequenceTest, ASequenceIsReadWholeAndNoFurther) {
  for (const std::string sequence :
       {"q", "OM", "O2P", "[1;5A", "[[A", "[M !!", "\x1b[A", "]0;title\a", "Ptext\x1b\\"}) {
    std::string waiting = sequence + "n";
    const auto next = [&]() -> std::optional<Key> {
      const Key first = static_cast<unsigned char>(waiting.at(0));
      waiting.erase(0, 1);
      return first;
    };

    EXPECT_EQ(readSequence(next), sequence);
    EXPECT_EQ(waiting, "n");
  }
}

TEST(EscapeSequenceTest, EscapeAloneIsTheEscapeKey) {
  EXPECT_EQ(meaningOf(readSequence([] { return std::nullopt; })).key, key::kEscape);
}

TEST(EscapeSequenceTest, TheKeypadGivesEnterAndDigits) {
  EXPECT_EQ(meaningOf("OM").key, key::kEnter);
  EXPECT_EQ(meaningOf("Ou").key, U'5');
}

TEST(EscapeSequenceTest, APressIsAClick) {
  EXPECT_EQ(meaningOf("[<0;12;3M").point, (Point{11, 2}));
}

TEST(EscapeSequenceTest, AltKeysReleasesWheelsAndUnknownKeysMeanNothing) {
  for (const char* sequence :
       {"q", "n", "[<0;12;3m", "[<64;12;3M", "[<0;M", "[1;9A", "[200~", "OP"}) {
    EXPECT_FALSE(inputForSequence(sequence)) << sequence;
  }
}

}  // namespace
}  // namespace tictactoe
