// "Can you call a draw before the board is full?"
//
// A line that holds two different marks is dead, and the game is drawn when all lines are. Count
// the dead lines as they die: only lines through the last move can. The count lives in the memo, so
// undo comes for free.

#include <tictactoe/core/game.h>
#include <tictactoe/core/lines.h>
#include <tictactoe/testing/rules_suite.h>
#include <tictactoe/variants/rules_decorator.h>
#include <tictactoe/variants/variant.h>

using namespace tictactoe;

namespace {

/// For inner rules where marks stay put, only lines win, and the memo is unused.
class EarlyDraw final : public RulesDecorator {
 public:
  explicit EarlyDraw(std::shared_ptr<const Rules> rules)
      : RulesDecorator(std::move(rules)), lines_(inner().geometry()), cellsOf_(lines_.count()) {
    for (Cell cell{0}; cell.index < inner().geometry().cellCount(); ++cell.index) {
      for (const auto [begin, end] : lines_.through(cell)) {
        for (int line = begin; line < end; ++line) cellsOf_[line].push_back(cell);
      }
    }
  }

  Outcome play(Turn& turn, Move move) const override {
    auto notes = turn.state().memo.as<Notes>();
    for (const auto [begin, end] : lines_.through(move.cell)) {
      for (int line = begin; line < end; ++line) {
        notes.deadLines += kills(turn.state().board, line, move.mark) ? 1 : 0;
      }
    }
    turn.remember(Memo::of(notes));

    const Outcome outcome = inner().play(turn, move);
    return notes.deadLines == lines_.count() ? Outcome::drawn() : outcome;
  }

 private:
  struct Notes {
    int deadLines;
  };

  /// Whether the line now holds exactly one kind of mark, and `mark` is another.
  [[nodiscard]] bool kills(const Board& board, int line, Mark mark) const {
    Mark owner = Mark::None;
    for (const Cell cell : cellsOf_[line]) {
      if (board.isEmpty(cell)) continue;
      if (owner != Mark::None && owner != board.at(cell)) return false;
      owner = board.at(cell);
    }
    return owner != Mark::None && owner != mark;
  }

  Lines lines_;
  std::vector<std::vector<Cell>> cellsOf_;
};

std::shared_ptr<const Rules> earlyDraw() {
  return std::make_shared<EarlyDraw>(standardRules({3, 3, 3}));
}

TICTACTOE_RULES_SUITE(EarlyDraw, earlyDraw())

TEST(EarlyDrawTest, TheGameIsDrawnAsSoonAsTheLastLineDies) {
  Game game(earlyDraw(), std::make_unique<LineScanStrategy>());
  for (const Coord move : {Coord{0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 0}, {1, 2}, {2, 1}, {2, 0}}) {
    EXPECT_EQ(game.play(move), MoveResult::Accepted);
  }

  EXPECT_EQ(game.outcome(), Outcome::drawn());
  EXPECT_FALSE(game.board().isFull());
}

}  // namespace
