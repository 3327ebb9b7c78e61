#include <set>

#include "tictactoe/testing/mocks.h"

namespace tictactoe {

using testing::NiceMock;
using testing::Return;

class PositionTest : public testing::Test {
 protected:
  struct Notes {
    int value;
  };

  std::unique_ptr<NiceMock<MockWinningStrategy>> owned =
      std::make_unique<NiceMock<MockWinningStrategy>>();
  MockWinningStrategy& strategy = *owned;
  std::shared_ptr<MockRules> rules = std::make_shared<NiceMock<MockRules>>();
  Position position{rules, std::move(owned)};
  Move corner{Cell{0}, Mark::X};
  Move centre{Cell{4}, Mark::O};
};

TEST_F(PositionTest, NeedsRulesAndAStrategy) {
  EXPECT_THROW(Position(rules, nullptr), std::invalid_argument);
}

TEST_F(PositionTest, TellsTheStrategyOfEveryChange) {
  const testing::InSequence inOrder;
  EXPECT_CALL(strategy, onPlaced(corner));
  EXPECT_CALL(strategy, onRemoved(corner));

  position.make(corner);
  position.unmake();
}

TEST_F(PositionTest, TheRulesChooseWhoMovesNext) {
  EXPECT_CALL(*rules, nextSeat).WillOnce(Return(Seat::First));
  position.make(corner);

  EXPECT_EQ(position.state().toMove, Seat::First);
}

TEST_F(PositionTest, IfChoosingTheNextSeatThrowsTheMoveIsTakenBack) {
  const std::uint64_t key = position.key();
  EXPECT_CALL(*rules, nextSeat).WillOnce(testing::Throw(std::runtime_error("a bug")));

  EXPECT_THROW(position.make(corner), std::runtime_error);

  EXPECT_EQ(position.key(), key);
}

TEST_F(PositionTest, TheMemoIsNeitherReadNorWrittenAsASecondType) {
  struct OtherNotes {
    int value;
  };
  EXPECT_CALL(*rules, play).WillOnce([](Turn& turn, Move) {
    turn.remember(Memo::of(Notes{7}));
    EXPECT_THROW(turn.remember(Memo::of(OtherNotes{8})), std::logic_error);
    return Outcome::inProgress();
  });

  position.make(corner);

  EXPECT_THROW(std::ignore = position.state().memo.as<OtherNotes>(), std::logic_error);
  EXPECT_EQ(position.state().memo.as<Notes>().value, 7);
}

TEST_F(PositionTest, UnmakeReversesAllThatTheRulesDid) {
  position.make(corner);
  const State before = position.state();
  const std::uint64_t key = position.key();
  EXPECT_CALL(*rules, play).WillOnce([this](Turn& turn, Move move) {
    turn.put(corner.cell, Mark::None);
    turn.put(move.cell, move.mark);
    turn.remember(Memo::of(Notes{7}));
    return Outcome::drawn();
  });

  position.make(centre);
  position.unmake();

  EXPECT_EQ(position.state(), before);
  EXPECT_EQ(position.key(), key);
  EXPECT_EQ(position.outcome(), Outcome::inProgress());
}

TEST_F(PositionTest, TheKeyIgnoresTheOrderOfMoves) {
  Position other(rules, std::make_unique<NiceMock<MockWinningStrategy>>());
  position.make(corner);
  position.make(centre);
  other.make(centre);
  other.make(corner);

  EXPECT_EQ(position.key(), other.key());
}

TEST_F(PositionTest, TheKeyTellsXFromO) {
  Position swapped(rules, std::make_unique<NiceMock<MockWinningStrategy>>());
  position.make({corner.cell, Mark::X});
  position.make({centre.cell, Mark::O});
  swapped.make({centre.cell, Mark::X});
  swapped.make({corner.cell, Mark::O});

  EXPECT_NE(position.key(), swapped.key());
}

TEST_F(PositionTest, EveryMarkOnEveryCellHasAKeyOfItsOwn) {
  std::set<std::uint64_t> keys;
  for (Cell cell{0}; cell.index < 9; ++cell.index) {
    for (const Mark mark : {Mark::X, Mark::O, Mark::Y, Mark::Z}) {
      keys.insert(Position::keyOf(cell, mark));
    }
  }

  EXPECT_EQ(keys.size(), 9 * 4);
}

TEST_F(PositionTest, TheKeyIncludesTheMemo) {
  position.make(corner);
  const std::uint64_t withoutMemo = position.key();
  position.unmake();
  EXPECT_CALL(*rules, play).WillOnce([](Turn& turn, Move move) {
    turn.put(move.cell, move.mark);
    turn.remember(Memo::of(Notes{1}));
    return Outcome::inProgress();
  });
  position.make(corner);

  EXPECT_EQ(position.state().memo.as<Notes>().value, 1);
  EXPECT_NE(position.key(), withoutMemo);
}

TEST_F(PositionTest, WithTwoSeatsALossIsTheOthersWin) {
  EXPECT_CALL(*rules, play).WillOnce(Return(Outcome::lostBy(Seat::First)));
  position.make(corner);

  EXPECT_EQ(position.outcome(), Outcome::wonBy(Seat::Second));
}

TEST_F(PositionTest, AFinishedGameHasNoMoves) {
  EXPECT_CALL(*rules, play).WillOnce(Return(Outcome::drawn()));
  position.make(corner);
  std::vector<Move> moves{centre};
  position.legalMoves(moves);

  EXPECT_THAT(moves, testing::IsEmpty());
}

TEST_F(PositionTest, ACopyTellsItsOwnStrategyOfTheMarks) {
  position.make(corner);
  auto fresh = std::make_unique<NiceMock<MockWinningStrategy>>();
  EXPECT_CALL(*fresh, onPlaced(corner));

  EXPECT_EQ(Position(position, std::move(fresh)).key(), position.key());
}

/// The game starts with X in the first cell, and a move may name any occupied cell.
class SetUpRules : public NiceMock<MockRules> {
 public:
  void setUp(Turn& turn) const override { turn.put(Cell{0}, Mark::X); }
  [[nodiscard]] bool reopens(const State& /*state*/, Cell /*cell*/) const override { return true; }
};

TEST_F(PositionTest, UnmakeKeepsTheSetUpMarks) {
  Position puzzle(std::make_shared<SetUpRules>(),
                  std::make_unique<NiceMock<MockWinningStrategy>>());

  puzzle.make({corner.cell, Mark::O});
  puzzle.unmake();

  EXPECT_EQ(puzzle.state().board.at(corner.cell), Mark::X);
}

TEST_F(PositionTest, AReopenedCellIsLegal) {
  const Position puzzle(std::make_shared<SetUpRules>(),
                        std::make_unique<NiceMock<MockWinningStrategy>>());
  std::vector<Move> moves;
  puzzle.legalMoves(moves);

  EXPECT_EQ(puzzle.check(corner), MoveResult::Accepted);
  EXPECT_THAT(moves, testing::Contains(corner));
}

TEST_F(PositionTest, ACopysStrategyCountsASetUpMarkOnce) {
  const Position puzzle(std::make_shared<SetUpRules>(),
                        std::make_unique<NiceMock<MockWinningStrategy>>());
  int counted = 0;
  auto fresh = std::make_unique<NiceMock<MockWinningStrategy>>();
  ON_CALL(*fresh, onPlaced).WillByDefault([&] { ++counted; });
  ON_CALL(*fresh, onRemoved).WillByDefault([&] { --counted; });

  const Position copy(puzzle, std::move(fresh));

  EXPECT_EQ(counted, 1);
}

}  // namespace tictactoe
