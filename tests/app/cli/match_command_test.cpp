#include "cli/command_fixture.h"
#include "text/errors.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

/// Two bots, with X to move and `0,2` to win.
class MatchCommandTest : public CommandFixture {
 protected:
  MatchCommandTest() {
    playScript(start, "0,0 1,0 0,1 1,1");
    start.setup.players = {{"easy"}, {"hard"}};
  }

  void botsAlwaysOffer(std::optional<Move> move) {
    EXPECT_CALL(makeBot, Call).Times(2).WillRepeatedly([move] {
      auto bot = std::make_unique<testing::NiceMock<MockPlayer>>();
      ON_CALL(*bot, chooseMove).WillByDefault(testing::Return(move));
      return bot;
    });
  }

  void play(int games) { matchCommand({games}, start, makeBot.AsStdFunction(), progress, asText); }

  testing::StrictMock<testing::MockFunction<MakeBot>> makeBot;
};

TEST_F(MatchCommandTest, TheSameBotsPlayEveryGameFromTheStartingPosition) {
  botsAlwaysOffer(Move{Cell{2}, Mark::X});

  play(/*games=*/3);

  EXPECT_EQ(out.str(), "Games: 3\nWins for X (easy): 3\nWins for O (hard): 0\nDraws: 0\n");
}

TEST_F(MatchCommandTest, APlayerWithoutAMoveIsAnErrorAndNoDraw) {
  botsAlwaysOffer(std::nullopt);

  EXPECT_THROW(play(/*games=*/1), InputError);
}

TEST_F(MatchCommandTest, PeopleCannotTakePart) {
  start.setup.players[0] = Participant{};

  EXPECT_THROW(play(/*games=*/1), InputError);
}

}  // namespace
}  // namespace tictactoe
