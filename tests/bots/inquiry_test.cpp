#include "bots/inquiry.h"

#include <gtest/gtest.h>

#include "bots/limits.h"
#include "bots/positions.h"

namespace tictactoe {
namespace {

TEST(InquiryTest, TheVerdictIsUnknownUntilItIsProved) {
  ProofSearch search(positionOf("classic", "1,1 0,1"), ampleLimits(), /*bytes=*/1 << 20);
  Inquiry inquiry(/*ply=*/0);

  inquiry.advance(search);
  EXPECT_EQ(inquiry.verdictFor(Seat::First), Verdict{});

  while (!inquiry.isDone()) inquiry.advance(search);
  EXPECT_EQ(inquiry.verdictFor(Seat::First), (Verdict{Verdict::Value::Win, 5}));
  EXPECT_EQ(inquiry.verdictFor(Seat::Second), (Verdict{Verdict::Value::Loss, 5}));
}

}  // namespace
}  // namespace tictactoe
