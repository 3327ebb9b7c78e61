#include "game.h"

#include "mocks.h"

using testing::Return;
using GameTest = GameWithMocks;

TEST_F(GameTest, AMovePlacesThePlayersMarkAndPassesTheTurn) {
  EXPECT_EQ(game.play(kCentre), MoveResult::Accepted);

  EXPECT_EQ(game.board().at(kCentre), Mark::X);
  EXPECT_EQ(&game.currentPlayer(), &bob);
}

// [winner]
TEST_F(GameTest, WhenTheStrategyReportsALineTheMoverWins) {
  EXPECT_CALL(strategy, completesLine(testing::_, kCentre)).WillRepeatedly(Return(true));

  EXPECT_EQ(game.play(kCentre), MoveResult::Accepted);

  EXPECT_EQ(game.status(), GameStatus::Won);
  EXPECT_EQ(game.winner(), &ann);
}
// [winner]

TEST_F(GameTest, TheStrategySaysWhichCellsWon) {
  letWin(kCentre);
  EXPECT_CALL(strategy, winningCells(testing::_, kCentre))
      .WillOnce(Return(std::set{kCentre, kCorner}));

  play({kCentre});

  EXPECT_THAT(game.winningCells(), testing::ElementsAre(kCentre, kCorner));
}

TEST_F(GameTest, AFullBoardWithoutALineIsADraw) {
  fillTheBoard();

  EXPECT_EQ(game.status(), GameStatus::Drawn);
  EXPECT_EQ(game.winner(), nullptr);
}

TEST_F(GameTest, AWinOnTheLastCellIsNoDraw) {
  letWin(kCorner);

  fillTheBoard();

  EXPECT_EQ(game.status(), GameStatus::Won);
}

TEST_F(GameTest, ARefusedMoveKeepsTheTurnAndReachesNobody) {
  play({kCentre});
  EXPECT_CALL(strategy, onPlaced).Times(0);
  EXPECT_CALL(observer, onEvent).Times(0);

  EXPECT_EQ(game.play(kCentre), MoveResult::Occupied);
  EXPECT_EQ(game.play({-1, 0}), MoveResult::OffBoard);
  EXPECT_EQ(&game.currentPlayer(), &bob);
}

TEST_F(GameTest, AFinishedGameRefusesMovesAndAsksNobody) {
  letWin(kCentre);
  play({kCentre});
  EXPECT_CALL(bob, chooseMove).Times(0);

  EXPECT_EQ(game.play(kCorner), MoveResult::GameOver);
  EXPECT_EQ(game.playTurn(), MoveResult::GameOver);
}

TEST_F(GameTest, ATurnAsksOnlyTheCurrentPlayer) {
  EXPECT_CALL(ann, chooseMove).WillOnce(Return(kCentre));
  EXPECT_CALL(bob, chooseMove).WillOnce(Return(std::nullopt));

  EXPECT_EQ(game.playTurn(), MoveResult::Accepted);
  EXPECT_EQ(game.playTurn(), MoveResult::NoSuchMove);
}

TEST_F(GameTest, TheStrategyHearsOfEveryChange) {
  const testing::InSequence inOrder;
  EXPECT_CALL(strategy, onPlaced(kCentre, Mark::X));
  EXPECT_CALL(strategy, onRemoved(kCentre, Mark::X));
  EXPECT_CALL(strategy, onPlaced(kCentre, Mark::X));
  EXPECT_CALL(strategy, reset);

  play({kCentre});
  EXPECT_EQ(game.undo(), MoveResult::Accepted);
  EXPECT_EQ(game.redo(), MoveResult::Accepted);
  game.reset();
}

TEST_F(GameTest, UndoReopensAWonGame) {
  letWin(kCentre);
  play({kCorner, kCentre});

  EXPECT_EQ(game.undo(), MoveResult::Accepted);

  EXPECT_EQ(game.status(), GameStatus::InProgress);
  EXPECT_EQ(&game.currentPlayer(), &bob);
}

TEST_F(GameTest, AJumpGoesBothWaysButNotPastTheEnds) {
  play({kCentre, kCorner});

  EXPECT_EQ(game.jumpTo(0), MoveResult::Accepted);
  EXPECT_EQ(game.undo(), MoveResult::NoSuchMove);
  EXPECT_EQ(game.jumpTo(2), MoveResult::Accepted);
  EXPECT_EQ(game.redo(), MoveResult::NoSuchMove);
  EXPECT_EQ(game.board().at(kCorner), Mark::O);
}

TEST_F(GameTest, ResetLeavesNothingBehind) {
  play({kCentre});

  game.reset();

  EXPECT_EQ(game.board().markCount(), 0);
  EXPECT_EQ(game.history().size(), 0);
}
