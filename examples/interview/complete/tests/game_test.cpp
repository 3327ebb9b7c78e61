#include "game.h"

#include "game_with_mocks.h"

using testing::Return;
using GameTest = GameWithMocks;

TEST_F(GameTest, AMovePlacesThePlayersMarkAndPassesTheTurn) {
  EXPECT_EQ(game.play(kCentre), MoveResult::Accepted);

  EXPECT_EQ(game.board().at(kCentre), Mark::X);
  EXPECT_EQ(&game.currentPlayer(), bob.get());
}

// [winner]
TEST_F(GameTest, WhenTheStrategyReportsALineTheMoverWins) {
  EXPECT_CALL(strategy, completesLine(testing::_, kCentre)).WillRepeatedly(Return(true));

  EXPECT_EQ(game.play(kCentre), MoveResult::Accepted);

  EXPECT_EQ(game.status(), GameStatus::Won);
  EXPECT_EQ(game.winner(), ann.get());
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
  EXPECT_EQ(&game.currentPlayer(), bob.get());
}

TEST_F(GameTest, ItShowsItsPlayersAndItsStrategy) {
  EXPECT_THAT(game.players(), testing::ElementsAre(ann, bob));
  EXPECT_EQ(&game.strategy(), &strategy);
}

TEST_F(GameTest, APlayerIsFoundByTheirMark) {
  EXPECT_EQ(&game.playerWith(Mark::O), bob.get());
  EXPECT_THROW(game.playerWith(Mark::Y), std::out_of_range);
}

TEST_F(GameTest, AMoveOutOfTurnIsRefused) {
  EXPECT_EQ(game.play(Move{Mark::O, kCentre}), MoveResult::NotYourTurn);
  EXPECT_EQ(game.play(Move{Mark::X, kCentre}), MoveResult::Accepted);
}

TEST_F(GameTest, ARuleCanRefuseAMove) {
  ON_CALL(*rule, allows(testing::_, testing::_, Move{Mark::X, kCentre}))
      .WillByDefault(Return(false));

  EXPECT_EQ(game.play(kCentre), MoveResult::NotAllowed);
}

TEST_F(GameTest, EveryRuleMustAllowAMove) {
  const auto forbidsAll = std::make_shared<testing::NiceMock<MockMoveRule>>();
  const Game twoRules(Board(3, 3), {ann, bob}, strategy.clone(), {rule, forbidsAll});

  EXPECT_THAT(twoRules.legalMoves(), testing::IsEmpty());
}

TEST_F(GameTest, ARuleOnATrialCopySeesTheCopysMoves) {
  ON_CALL(*rule, allows).WillByDefault([](const Board&, const MoveHistory& history, Move move) {
    return history.cursor() == 0 || history.lastMove().coord.row == move.coord.row;
  });
  Game trial = game.trialCopy();

  EXPECT_EQ(trial.play(kCentre), MoveResult::Accepted);

  EXPECT_EQ(trial.play(kCorner), MoveResult::NotAllowed);
  EXPECT_EQ(game.play(kCorner), MoveResult::Accepted);
}

TEST_F(GameTest, TheLegalMovesAreTheEmptyCellsThatTheRulesAllow) {
  play({kCentre});
  ON_CALL(*rule, allows).WillByDefault([](const Board&, const MoveHistory&, Move move) {
    return move.coord.row == 1;
  });

  EXPECT_THAT(game.legalMoves(),
              testing::ElementsAre(Move{Mark::O, {1, 0}}, Move{Mark::O, {1, 2}}));
}

TEST_F(GameTest, AGameWithNoLegalMoveIsADraw) {
  ON_CALL(*rule, allows).WillByDefault(Return(false));

  EXPECT_EQ(game.status(), GameStatus::Drawn);
}

TEST_F(GameTest, AfterADrawAnybodysMoveIsToldThatTheGameIsOver) {
  fillTheBoard();

  EXPECT_EQ(game.play(Move{Mark::X, kCentre}), MoveResult::GameOver);
  EXPECT_EQ(game.play(Move{Mark::O, kCentre}), MoveResult::GameOver);
}

TEST_F(GameTest, AFinishedGameRefusesMoves) {
  letWin(kCentre);
  play({kCentre});

  EXPECT_EQ(game.play(kCorner), MoveResult::GameOver);
  EXPECT_THAT(game.legalMoves(), testing::IsEmpty());
}

TEST_F(GameTest, TheStrategyHearsOfEveryChange) {
  const testing::InSequence inOrder;
  EXPECT_CALL(strategy, onPlaced(kCentre, Mark::X));
  EXPECT_CALL(strategy, onRemoved(kCentre, Mark::X));
  EXPECT_CALL(strategy, onPlaced(kCentre, Mark::X));
  EXPECT_CALL(strategy, start);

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
  EXPECT_EQ(&game.currentPlayer(), bob.get());
}

TEST_F(GameTest, AJumpGoesBothWaysButNotPastTheEnds) {
  play({kCentre, kCorner});

  EXPECT_EQ(game.jumpTo(0), MoveResult::Accepted);
  EXPECT_EQ(game.undo(), MoveResult::NoSuchMove);
  EXPECT_EQ(game.jumpTo(2), MoveResult::Accepted);
  EXPECT_EQ(game.redo(), MoveResult::NoSuchMove);
  EXPECT_EQ(game.board().at(kCorner), Mark::O);
}

TEST_F(GameTest, ANewMoveDropsTheUndoneOnes) {
  play({kCentre});
  ASSERT_EQ(game.undo(), MoveResult::Accepted);

  play({kCorner});

  EXPECT_THAT(game.history().moves(), testing::ElementsAre(Move{Mark::X, kCorner}));
}

TEST_F(GameTest, ResetLeavesNothingBehind) {
  play({kCentre});

  game.reset();

  EXPECT_EQ(game.board().markCount(), 0);
  EXPECT_EQ(game.history().size(), 0);
}

TEST_F(GameTest, AReplacementBringsItsOwnBoardAndPlayers) {
  play({kCentre});
  Game next(Board(4, 4), {bob, ann}, std::make_unique<testing::NiceMock<MockWinningStrategy>>());

  game.replaceWith(std::move(next));

  EXPECT_EQ(game.board().rows(), 4);
  EXPECT_EQ(game.history().size(), 0);
  EXPECT_EQ(&game.currentPlayer(), bob.get());
}

TEST_F(GameTest, AMoveOnATrialCopyReachesNeitherTheGameNorItsObservers) {
  play({kCentre});
  EXPECT_CALL(strategy, onPlaced).Times(0);
  EXPECT_CALL(observer, onEvent).Times(0);
  Game trial = game.trialCopy();

  EXPECT_EQ(trial.play(kCorner), MoveResult::Accepted);

  EXPECT_EQ(trial.board().markCount(), 2);
  EXPECT_EQ(game.board().markCount(), 1);
}

TEST_F(GameTest, ATrialCopyHasTheSameHistoryAndOnlyThePlayedMarks) {
  play({kCentre, kCorner});
  ASSERT_EQ(game.undo(), MoveResult::Accepted);

  const Game trial = game.trialCopy();

  EXPECT_EQ(trial.history().moves(), game.history().moves());
  EXPECT_EQ(trial.history().cursor(), 1);
  EXPECT_EQ(trial.board().markCount(), 1);
}

TEST_F(GameTest, ATrialCopyKeepsTheBlockedCells) {
  const Game blocked(Board(3, 3, {kCentre}), {ann, bob}, strategy.clone());

  EXPECT_EQ(blocked.trialCopy().board().at(kCentre), Mark::Blocked);
}

TEST_F(GameTest, ATrialCopyStartsACloneOfTheStrategyAndTellsItOfEachMove) {
  play({kCentre});
  MockWinningStrategy& clone = expectClone();
  const testing::InSequence inOrder;
  EXPECT_CALL(clone, start);
  EXPECT_CALL(clone, onPlaced(kCentre, Mark::X));

  const Game trial = game.trialCopy();
}
