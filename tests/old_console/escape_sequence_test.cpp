#include "platform/escape_sequence.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(EscapeSequenceTest, APressIsAClick) {
  EXPECT_EQ(inputForSequence("<0;12;3M").value_or(Input{}).point, (Point{11, 2}));
}

TEST(EscapeSequenceTest, ReleasesWheelsAndUnknownKeysMeanNothing) {
  for (const char* sequence : {"<0;12;3m", "<64;12;3M", "<0;M", "1;9A", "200~", ""}) {
    EXPECT_FALSE(inputForSequence(sequence)) << sequence;
  }
}

}  // namespace
}  // namespace tictactoe
