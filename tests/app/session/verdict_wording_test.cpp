#include "session/verdict_wording.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(VerdictWordingTest, ADistanceIsGivenWhereItIsKnown) {
  EXPECT_EQ(describe({Verdict::Value::Loss, 4}), "loss in 4");
  EXPECT_EQ(describe({Verdict::Value::Draw}), "draw");
}

TEST(VerdictWordingTest, TheShortFormFitsACell) {
  EXPECT_EQ(shortForm({Verdict::Value::Win, 99}), "W99");
  EXPECT_EQ(shortForm({Verdict::Value::Win, 100}), "W");
}

}  // namespace
}  // namespace tictactoe
