#include "cli/parts.h"

#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

std::unique_ptr<Player> makeMockPlayer(const std::string& /*name*/, std::uint64_t /*seed*/,
                                       const SearchLimits& /*limits*/) {
  return std::make_unique<MockPlayer>();
}

TEST(PartsTest, AUsersKindsFollowTheBuiltInOnes) {
  EXPECT_THAT(playerKindsIn(allParts({.players = {{"Alpha", makeMockPlayer}}})),
              testing::ElementsAre("human", "random", "easy", "medium", "hard", "alpha"));
}

TEST(PartsTest, AUsersPartReplacesABuiltInOneOfTheSameName) {
  const Extensions parts = allParts({.players = {{"easy", makeMockPlayer}}});

  EXPECT_THAT(parts.players.at("easy")("", 1, {}).get(),
              testing::WhenDynamicCastTo<MockPlayer*>(testing::NotNull()));
}

TEST(PartsTest, ANameThatNoOptionCouldGiveIsRefused) {
  for (const char* name : {"", "Human", "a,b", "3"}) {
    EXPECT_THROW(allParts({.players = {{name, makeMockPlayer}}}), std::invalid_argument) << name;
  }
}

TEST(PartsTest, OnlyTheNamedObserversAreMade) {
  testing::MockFunction<Extensions::MakeObserver> named;
  testing::StrictMock<testing::MockFunction<Extensions::MakeObserver>> other;
  EXPECT_CALL(named, Call);

  makeObservers({.observers = {{"named", named.AsStdFunction()}, {"other", other.AsStdFunction()}}},
                {"named"});
}

}  // namespace
}  // namespace tictactoe
