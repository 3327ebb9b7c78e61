// A random set-up: walls in other places in each new game.

#include <tictactoe/testing/variant_suite.h>
#include <tictactoe/variants/rules_decorator.h>

#include <random>

using namespace tictactoe;

namespace {

// [random]
class RandomWalls final : public RulesDecorator {
 public:
  RandomWalls(std::shared_ptr<const Rules> rules, int walls, int seed)
      : RulesDecorator(std::move(rules)), walls_(walls), seed_(seed) {}

  /// The engine gives the same numbers on every system. `std::shuffle` and the distributions do
  /// not, so with them a game that is saved on a Mac might not open on Linux.
  void setUp(Turn& turn) const override {
    const Board& board = turn.state().board;
    std::mt19937 engine(seed_);
    while (board.markCount() < walls_) {
      turn.put(Cell{static_cast<int>(engine() % board.cellCount())}, Mark{'#'});
    }
  }

 private:
  int walls_;
  int seed_;
};

Variant randomWalls() {
  return {.name = "random-walls",
          .summary = "A line wins, on a board with walls in random places.",
          .defaults = {.rows = 5, .cols = 5, .winLength = 4},
          .makeRules =
              [](const Settings& settings) {
                return std::make_shared<RandomWalls>(
                    standardRules(settings), settings.option("walls"), settings.option("seed"));
              },
          .look = {.rules = "Nobody can play on the {walls} walls. {win} in a row win."},
          .options = {
              {.name = "walls", .summary = "how many walls", .byDefault = 3, .least = 1, .most = 8},
              {.name = "seed", .summary = "where they stand", .most = 999'999, .isSeed = true}}};
}

TICTACTOE_VARIANT_SUITE(RandomWalls, randomWalls())
// [random]

Board startWith(const OptionValues& options) {
  const Variant variant = randomWalls();
  const Position start(variant.makeRules(settingsFor(variant, {.options = options})),
                       std::make_unique<LineScanStrategy>());
  return start.state().board;
}

TEST(RandomWallsTest, TheOptionsDecideHowManyWallsThereAreAndWhere) {
  EXPECT_EQ(startWith({{"walls", 5}}).markCount(), 5);
  EXPECT_NE(startWith({{"seed", 1}}), startWith({{"seed", 2}}));
}

}  // namespace
