#include "bots/proof_search.h"

#include <gmock/gmock.h>

#include "bots/limits.h"
#include "bots/positions.h"

namespace tictactoe {
namespace {

constexpr std::size_t kAmpleBytes = 1 << 24;

TEST(ProofSearchTest, AWinIsFoundOnlyWithinTheHorizon) {
  ProofSearch search(positionOf("classic", "1,1 0,1"), ampleLimits(), kAmpleBytes);

  EXPECT_GT(search.ask(Seat::First, /*horizon=*/4).ply, 4);
  EXPECT_EQ(search.ask(Seat::First, /*horizon=*/5).ply, 5);
  EXPECT_EQ(search.ask(Seat::Second, /*horizon=*/9).ply, kNever);
}

TEST(ProofSearchTest, AMoveThatEndsTheGameCanBeAskedAbout) {
  const Position position = positionOf("classic", "0,0 1,0 0,1 1,1");
  ProofSearch search(position, ampleLimits(), kAmpleBytes);

  EXPECT_EQ(search.askAfter(moveAt(position, 0, 2), Seat::First, 9), 1);
  EXPECT_EQ(search.askAfter(moveAt(position, 2, 2), Seat::Second, 9), 2);
}

TEST(ProofSearchTest, SaysWhichLimitItReached) {
  const auto reaches = [](Solution::Limit limit) {
    return testing::Throws<LimitReached>(testing::Field(&LimitReached::limit, limit));
  };
  const Position position = positionOf("ultimate");

  EXPECT_THAT([&] { ProofSearch(position, limitedToLooks(2), kAmpleBytes).ask(Seat::First, 81); },
              reaches(Solution::Limit::Time));
  EXPECT_THAT([&] { ProofSearch(position, ampleLimits(), /*bytes=*/100).ask(Seat::First, 81); },
              reaches(Solution::Limit::Memory));
}

}  // namespace
}  // namespace tictactoe
