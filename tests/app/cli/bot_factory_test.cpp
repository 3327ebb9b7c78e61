#include "cli/bot_factory.h"

#include <set>

#include "helpers/captured_log.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

/// The seeds that two bots get from one factory.
std::set<std::uint64_t> seedsFrom(std::uint64_t seed) {
  std::set<std::uint64_t> seeds;
  testing::MockFunction<Extensions::MakePlayer> make;
  EXPECT_CALL(make, Call("Bob", testing::_, testing::_))
      .Times(2)
      .WillRepeatedly([&](const auto&, std::uint64_t given, const auto&) {
        seeds.insert(given);
        return std::make_unique<MockPlayer>();
      });
  const std::map<std::string, Extensions::MakePlayer> kinds{{"mine", make.AsStdFunction()}};
  CapturedLog log;
  BotFactory factory(kinds, seed, log.logger);
  factory.make({"mine", "Bob"}, {});
  factory.make({"mine", "Bob"}, {});
  return seeds;
}

TEST(BotFactoryTest, EachBotGetsASeedOfItsOwn) { EXPECT_EQ(seedsFrom(1).size(), 2); }

TEST(BotFactoryTest, TheSeedsFollowFromTheFactorysSeed) {
  EXPECT_EQ(seedsFrom(1), seedsFrom(1));
  EXPECT_NE(seedsFrom(1), seedsFrom(2));
}

}  // namespace
}  // namespace tictactoe
