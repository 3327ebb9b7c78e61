#include "screen/keys.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(KeysTest, LettersInEitherCaseStandForArrows) {
  EXPECT_EQ(asCommand('h'), key::kLeft);
  EXPECT_EQ(asCommand('K'), key::kUp);
  EXPECT_EQ(asCommand('Q'), U'q');
}

TEST(KeysTest, ASelectionStaysInItsList) {
  EXPECT_EQ(movedSelection(0, /*count=*/5, key::kUp), 0);
  EXPECT_EQ(movedSelection(0, /*count=*/5, key::kPageDown), 4);
  EXPECT_EQ(movedSelection(2, /*count=*/5, 'x'), 2);
}

}  // namespace
}  // namespace tictactoe
