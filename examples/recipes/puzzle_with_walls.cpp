// A puzzle: the game starts with walls and marks on the board, and X is to win.

#include <tictactoe/bots/solver.h>
#include <tictactoe/testing/rules_suite.h>
#include <tictactoe/variants/rules_decorator.h>
#include <tictactoe/variants/variant.h>

using namespace tictactoe;

namespace {

// [walls]
constexpr Mark kWall{'#'};

class Puzzle final : public RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  void setUp(Turn& turn) const override {
    constexpr std::string_view kPicture =
        "X.#O"
        "..#."
        ".X#."
        "O...";
    for (Cell cell{0}; cell.index < std::ssize(kPicture); ++cell.index) {
      turn.put(cell, Mark{kPicture[cell.index]});
    }
  }

  [[nodiscard]] SearchHints searchHints() const override { return inner().searchHints(); }
};

Variant puzzle() {
  return {.name = "puzzle",
          .summary = "X to move and win.",
          .defaults = {.rows = 4, .cols = 4, .winLength = 3},
          .makeRules =
              [](const Settings& settings) {
                return std::make_shared<Puzzle>(standardRules(settings));
              },
          .look = {.whyRefused = [](const State& state, Move move) {
            return state.board.at(move.cell) == kWall ? "That is a wall." : "";
          }}};
}
// [walls]

std::shared_ptr<const Rules> puzzleRules() { return puzzle().makeRules(settingsFor(puzzle())); }

TICTACTOE_RULES_SUITE(Puzzle, puzzleRules())

TEST(PuzzleTest, XWinsWithTwoThreatsAtOnce) {
  const Position start(puzzleRules(), std::make_unique<SumArrayStrategy>());

  EXPECT_EQ(solve(start, {.time = Seconds(600)}).verdict, (Verdict{Verdict::Value::Win, 3}));
}

}  // namespace
