#include "session/analysis.h"

#include "bots/limits.h"
#include "helpers/games.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

TEST(AnalysisTest, WhereAllIsKnownTheBotIsNotAsked) {
  testing::StrictMock<MockPlayer> bot;

  EXPECT_EQ(analyse(gameOf("classic").game.position(), ampleLimits(), bot).known.size(), 9);
}

TEST(AnalysisTest, WhereNothingIsKnownThereIsOnlyTheBotsChoice) {
  const Move centre{Cell{112}, Mark::X};
  MockPlayer bot;
  EXPECT_CALL(bot, chooseMove).WillOnce(testing::Return(centre));

  const Analysis analysis = analyse(gameOf("gomoku").game.position(), limitedToLooks(5), bot);

  EXPECT_THAT(analysis.known, testing::IsEmpty());
  EXPECT_EQ(analysis.botsChoice, centre);
}

}  // namespace
}  // namespace tictactoe
