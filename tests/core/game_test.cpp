#include "tictactoe/testing/mocks.h"

namespace tictactoe {

using testing::_;
using testing::NiceMock;
using testing::Return;

class GameTest : public testing::Test {
 protected:
  void playTwoMoves() {
    ASSERT_EQ(game.play(centre), MoveResult::Accepted);
    ASSERT_EQ(game.play(corner), MoveResult::Accepted);
  }

  void finishWith(Outcome outcome) {
    EXPECT_CALL(*rules, play).WillOnce(Return(outcome)).WillRepeatedly(testing::DoDefault());
    ASSERT_EQ(game.play(centre), MoveResult::Accepted);
  }

  std::shared_ptr<MockRules> rules = std::make_shared<NiceMock<MockRules>>();
  Game game{rules, std::make_unique<NiceMock<MockWinningStrategy>>()};
  NiceMock<MockGameObserver> observer;
  Subscription subscription = game.subscribe(observer);
  Move centre{Cell{4}, Mark::X};
  Move corner{Cell{0}, Mark::O};
};

TEST_F(GameTest, AnAcceptedMoveIsRecordedAndPassesTheTurn) {
  EXPECT_EQ(game.play({.row = 1, .col = 1}), MoveResult::Accepted);

  EXPECT_EQ(game.history().lastMove(), centre);
  EXPECT_EQ(game.toMove(), Seat::Second);
}

TEST(GameWithStandardRulesTest, WhenTheStrategyReportsALineTheGameAnnouncesTheWinner) {
  auto strategy = std::make_unique<NiceMock<MockWinningStrategy>>();
  EXPECT_CALL(*strategy, completesLine(_, Cell{4})).WillOnce(Return(true));
  Game game(std::make_shared<StandardRules>(Geometry::grid(3, 3, 3)), std::move(strategy));
  MockGameObserver observer;
  const Subscription subscription = game.subscribe(observer);
  const auto isWonByX = testing::Property(&Game::outcome, Outcome::wonBy(Seat::First));
  EXPECT_CALL(observer, onEvent(isWonByX, GameEvent::Played));

  EXPECT_EQ(game.play({.row = 1, .col = 1}), MoveResult::Accepted);
}

TEST_F(GameTest, IfTheRulesThrowTheGameStaysAsItWas) {
  ASSERT_EQ(game.play(centre), MoveResult::Accepted);
  ASSERT_EQ(game.play(corner), MoveResult::Accepted);
  ASSERT_EQ(game.jumpTo(0), MoveResult::Accepted);
  const State before = game.position().state();
  EXPECT_CALL(*rules, play).WillRepeatedly([](Turn& turn, Move move) -> Outcome {
    turn.put(move.cell, move.mark);
    throw std::runtime_error("a bug");
  });
  EXPECT_CALL(observer, onEvent).Times(0);

  EXPECT_THROW(std::ignore = game.play(centre), std::runtime_error);
  EXPECT_THROW(std::ignore = game.redo(), std::runtime_error);

  EXPECT_EQ(game.position().state(), before);
  EXPECT_EQ(game.history().cursor(), 0);
  EXPECT_EQ(game.turns().all().size(), 2);
}

// [refused]
TEST_F(GameTest, RefusedMoveReachesNoObserver) {
  EXPECT_CALL(*rules, allows).WillOnce(Return(false));
  EXPECT_CALL(observer, onEvent).Times(0);

  EXPECT_EQ(game.play(centre), MoveResult::NotAllowed);
}
// [refused]

TEST_F(GameTest, AnOccupiedCellKeepsTheTurn) {
  playTwoMoves();

  EXPECT_EQ(game.play({corner.cell, Mark::X}), MoveResult::Occupied);
  EXPECT_EQ(game.toMove(), Seat::First);
}

TEST_F(GameTest, TheRulesAreNeverAskedAboutACellOffTheBoard) {
  EXPECT_CALL(*rules, allows).Times(0);

  EXPECT_EQ(game.play({.row = 0, .col = 3}), MoveResult::OffBoard);
}

TEST_F(GameTest, AnotherSeatsMarkIsNotAllowed) {
  EXPECT_EQ(game.play(corner), MoveResult::NotAllowed);
}

TEST_F(GameTest, GameOverComesBeforeEveryOtherReason) {
  finishWith(Outcome::drawn());

  EXPECT_EQ(game.play({kNoCell, Mark::O}), MoveResult::GameOver);
}

TEST_F(GameTest, UndoReopensAFinishedGame) {
  finishWith(Outcome::wonBy(Seat::First));

  EXPECT_EQ(game.undo(), MoveResult::Accepted);
  EXPECT_FALSE(game.outcome().isOver());
}

TEST_F(GameTest, TravelWithNowhereToGoIsRefused) {
  EXPECT_CALL(observer, onEvent).Times(0);

  EXPECT_EQ(game.undo(), MoveResult::NoSuchMove);
  EXPECT_EQ(game.redo(), MoveResult::NoSuchMove);
  EXPECT_EQ(game.jumpTo(1), MoveResult::NoSuchMove);
}

TEST_F(GameTest, AJumpKeepsTheLaterMoves) {
  playTwoMoves();

  EXPECT_EQ(game.jumpTo(0), MoveResult::Accepted);
  EXPECT_EQ(game.board().markCount(), 0);
  EXPECT_EQ(game.history().size(), 2);
}

TEST_F(GameTest, ResetLeavesNothingBehind) {
  const State start = game.position().state();
  playTwoMoves();

  EXPECT_EQ(game.reset(), MoveResult::Accepted);
  EXPECT_EQ(game.position().state(), start);
  EXPECT_EQ(game.history().size(), 0);
}

TEST_F(GameTest, TheRulesSayWhichCellsWon) {
  finishWith(Outcome::wonBy(Seat::First));
  EXPECT_CALL(*rules, winningCells(_, centre.cell)).WillOnce(Return(std::vector{Cell{7}}));

  EXPECT_THAT(game.winningCells(), testing::ElementsAre(Cell{7}));
}

TEST_F(GameTest, ADrawHasNoWinningCells) {
  finishWith(Outcome::drawn());
  EXPECT_CALL(*rules, winningCells).Times(0);

  EXPECT_THAT(game.winningCells(), testing::IsEmpty());
}

TEST_F(GameTest, EachCommandIsOneEvent) {
  const testing::InSequence inOrder;
  for (const GameEvent event : {GameEvent::Played, GameEvent::Played, GameEvent::Undone,
                                GameEvent::Redone, GameEvent::Jumped, GameEvent::Reset}) {
    EXPECT_CALL(observer, onEvent(_, event));
  }

  playTwoMoves();
  std::ignore = game.undo();
  std::ignore = game.redo();
  std::ignore = game.jumpTo(0);
  std::ignore = game.reset();
}

TEST_F(GameTest, ObserversHearAMoveAfterItTookEffect) {
  EXPECT_CALL(observer, onEvent).WillOnce([this](const Game& seen, GameEvent) {
    EXPECT_EQ(seen.board().at(centre.cell), Mark::X);
    EXPECT_EQ(seen.history().cursor(), 1);
  });

  EXPECT_EQ(game.play(centre), MoveResult::Accepted);
}

TEST_F(GameTest, ACommandFromInsideACallbackIsRefused) {
  std::vector<MoveResult> results;
  EXPECT_CALL(observer, onEvent).WillOnce([&] {
    results = {game.play(corner), game.undo(), game.redo(), game.jumpTo(0), game.reset()};
  });

  EXPECT_EQ(game.play(centre), MoveResult::Accepted);
  EXPECT_EQ(results, std::vector(5, MoveResult::Busy));
}

TEST_F(GameTest, TheMoveStandsIfAnObserverThrows) {
  EXPECT_CALL(observer, onEvent)
      .WillOnce(testing::Throw(std::runtime_error("full disk")))
      .WillOnce(Return());

  EXPECT_THROW(std::ignore = game.play(centre), std::runtime_error);
  EXPECT_EQ(game.play(corner), MoveResult::Accepted);
}

TEST_F(GameTest, TheTurnsKeepTheUndoneMovesUntilAReset) {
  playTwoMoves();

  ASSERT_EQ(game.undo(), MoveResult::Accepted);
  EXPECT_THAT(game.turns().all(),
              testing::ElementsAre(TurnSpan{Seat::First, 0, 1}, TurnSpan{Seat::Second, 1, 2}));

  ASSERT_EQ(game.reset(), MoveResult::Accepted);
  EXPECT_THAT(game.turns().all(), testing::IsEmpty());
}

TEST_F(GameTest, ThePositionSaysWhatTheLastMovesWrote) {
  playTwoMoves();

  EXPECT_THAT(game.position().changesOfLast(0), testing::IsEmpty());
  EXPECT_THAT(game.position().changesOfLast(1),
              testing::ElementsAre(testing::FieldsAre(corner.cell, Mark::None)));
  EXPECT_THAT(game.position().changesOfLast(2), testing::SizeIs(2));
}

}  // namespace tictactoe
