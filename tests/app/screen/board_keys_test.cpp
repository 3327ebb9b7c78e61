#include "screen/board_keys.h"

#include "helpers/mock_session.h"

namespace tictactoe {
namespace {

class BoardKeysTest : public testing::Test {
 protected:
  Request requestOf(Key pressed) {
    return std::get<Request>(meaningOfDigit(pressed, session.view(), cursor));
  }

  MockSession session;
  BoardCursor cursor{{1, 1}, Mark::X};
};

TEST_F(BoardKeysTest, On3x3ADigitIsACell) {
  EXPECT_THAT(requestOf('3'), requestFor({.coord = {0, 2}, .mark = Mark::X}));
  EXPECT_EQ(cursor.coord, (Coord{0, 2}));
}

TEST_F(BoardKeysTest, WhereMarksFallADigitIsTheColumnWithThatLabel) {
  session.shown = gameOf("gravity");
  session.shown.setup.origin = 1;

  EXPECT_THAT(requestOf('7'), requestFor({Command::Kind::Drop, {.col = 6}, Mark::X}));
}

TEST_F(BoardKeysTest, WhereMarksAreDigitsItIsTheMark) {
  session.shown = gameOf("numerical");

  EXPECT_THAT(requestOf('7'), requestFor({.coord = {1, 1}, .mark = Mark{'7'}}));
}

TEST_F(BoardKeysTest, OnALargerBoardADigitPlaysNothing) {
  session.shown = gameOf("gomoku");

  EXPECT_TRUE(std::holds_alternative<std::string>(meaningOfDigit('7', session.view(), cursor)));
}

TEST_F(BoardKeysTest, COffersEachComputerInTurnAndThenAPersonAgain) {
  for (const char* kind : {"hard", "medium", "easy", "human"}) {
    session.shown.setup.players = nextOpponent(session.shown.setup.players).players;
    EXPECT_EQ(session.shown.setup.players, (std::vector<Participant>{{"human"}, {kind}}));
  }
}

TEST_F(BoardKeysTest, TheLetterOfAMarkGetsAdviceOnlyWhereThereIsAChoice) {
  EXPECT_EQ(adviceOnTypedMark('x', session.view()), "");

  session.shown = gameOf("sos");

  EXPECT_EQ(adviceOnTypedMark('s', session.view()),
            "To place S, choose it with m and press Enter.");
  EXPECT_EQ(adviceOnTypedMark('x', session.view()), "");
}

}  // namespace
}  // namespace tictactoe
