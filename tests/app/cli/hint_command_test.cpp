#include "cli/command_fixture.h"
#include "text/errors.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

class HintCommandTest : public CommandFixture {
 protected:
  testing::StrictMock<MockPlayer> bot;
};

TEST_F(HintCommandTest, PrintsTheBotsMoveInTheGamesNotation) {
  const Move bottomOfColumnThree{Cell{38}, Mark::X};
  EXPECT_CALL(bot, chooseMove).WillOnce(testing::Return(bottomOfColumnThree));

  hintCommand(gameOf("gravity"), bot, asText);

  EXPECT_EQ(out.str(), "3\n");
}

TEST_F(HintCommandTest, AFinishedGameHasNoHint) {
  EXPECT_THROW(hintCommand(gameOf("classic", kXWins), bot, asText), InputError);
}

}  // namespace
}  // namespace tictactoe
