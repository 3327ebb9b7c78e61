#include "rooms/history.h"

#include "draft_fixture.h"

namespace tictactoe::online {
namespace {

struct HistoryTest : DraftFixture {
  GameRecord drawn = gameOf({x(0), o(1), x(2), o(4), x(3), o(5), x(7), o(6), x(8)});

  static GameRecord left(GameRecord game, int version) {
    game.leftAt = version;
    return game;
  }
};

TEST_F(HistoryTest, TheScoreFollowsThePlayersWhenTheySwapSeatsAndCountsDraws) {
  draft.games = {gameOf(winForX()), drawn, {.setup = {.hostSeat = Seat::Second}}};
  draft.gameNumber = 3;

  EXPECT_EQ(score(), (Score{.wins = {0, 1}, .draws = 1}));
}

TEST_F(HistoryTest, ResigningBeforeAnyMoveCountsForNobody) {
  draft.game().resigned = Seat::First;

  EXPECT_EQ(score(), Score{});
}

TEST_F(HistoryTest, GamesOfDifferentKindsAreEachJudgedByTheirOwnRules) {
  draft.games = {gameOf(winForX()), gameOf(winForX()), gameOf(winForX())};
  draft.games[1].setup.variant = "misere";
  draft.games[2].setup.settings = {.rows = 4, .cols = 4, .winLength = 4};

  EXPECT_EQ(score(), (Score{.wins = {1, 1}}));
}

TEST_F(HistoryTest, TheGameToBringBackIsTheLastLeftThatHasAMoveOfTheHosts) {
  draft = recordOf(Opponent::Easy);
  draft.games = {left(gameOf({x(0)}), 7), left(gameOf({x(4)}), 5), left(gameOf({x(8)}), 9), {}};
  draft.games[2].setup.hostSeat = Seat::Second;
  draft.gameNumber = 4;

  EXPECT_EQ(gameToBringBack(draft, summaries()), 1);
}

TEST_F(HistoryTest, AfterAFinishedGameThereIsNoneToBringBack) {
  draft = recordOf(Opponent::SameDevice);
  draft.games = {left(gameOf({x(0)}), 2), left(drawn, 12), {}};
  draft.gameNumber = 3;

  EXPECT_EQ(gameToBringBack(draft, summaries()), std::nullopt);
}

}  // namespace
}  // namespace tictactoe::online
