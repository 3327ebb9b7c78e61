// What people notice when they play the bots.

#include <gmock/gmock.h>

#include <set>

#include "bots/limits.h"
#include "bots/positions.h"
#include "tictactoe/bots/bots.h"
#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {
namespace {

/// The cells that the bot picks, over some seeds.
std::set<int> cellsChosenBy(BotLevel level, const Position& position, int looks = 300,
                            int seeds = 12) {
  std::set<int> cells;
  for (int seed = 0; seed < seeds; ++seed) {
    const auto bot = makeBot(level, "bot", seed, limitedToLooks(looks));
    const Move move = bot->chooseMove(position).value_or(Move{});
    EXPECT_EQ(position.check(move), MoveResult::Accepted) << "the bot gave no legal move";
    cells.insert(move.cell.index);
  }
  return cells;
}

auto areAmong(const Position& position, int row, std::initializer_list<int> cols) {
  std::vector<int> cells;
  for (const int col : cols) cells.push_back(moveAt(position, row, col).cell.index);
  return testing::IsSubsetOf(cells);
}

/// The same moves, under other rules.
Position replayed(const PreparedGame& model, const std::shared_ptr<const Rules>& rules) {
  Position position(rules, std::make_unique<LineScanStrategy>());
  for (const Move move : model.game.history().moves()) position.make(move);
  return position;
}

TEST(GoodCompanyTest, EveryLevelMeetsAnOpenFourInConnect6) {
  const Position position = positionOf("connect6", kOpenFourInConnect6);

  for (const BotLevel level : {BotLevel::Easy, BotLevel::Medium, BotLevel::Hard}) {
    EXPECT_THAT(cellsChosenBy(level, position, /*looks=*/1000, /*seeds=*/2),
                areAmong(position, 9, {7, 8, 13, 14}));
  }
}

TEST(GoodCompanyTest, AnOpenThreeIsBlockedWithOrWithoutHints) {
  const PreparedGame game = gameOf("gomoku", kOpenThreeInGomoku);
  const Position bare = replayed(game, std::make_shared<RulesDecorator>(rulesOf("gomoku")));

  for (const BotLevel level : {BotLevel::Medium, BotLevel::Hard}) {
    EXPECT_THAT(cellsChosenBy(level, game.game.position(), /*looks=*/60),
                areAmong(bare, 7, {5, 9}));
    EXPECT_THAT(cellsChosenBy(level, bare, /*looks=*/60), areAmong(bare, 7, {5, 9}));
  }
}

TEST(GoodCompanyTest, WrongAdviceDoesNotLoseOnTheSpot) {
  struct BadlyAdvised : RulesDecorator {
    using RulesDecorator::RulesDecorator;
    [[nodiscard]] SearchHints searchHints() const override { return {.linesAreGood = true}; }
  };
  const Choices wide = boardOf(9, 9, 3);
  const Position position = replayed(gameOf("misere", "4,4 0,0 4,5 8,8", wide),
                                     std::make_shared<BadlyAdvised>(rulesOf("misere", wide)));

  for (const BotLevel level : {BotLevel::Medium, BotLevel::Hard}) {
    for (const int cell : cellsChosenBy(level, position, /*looks=*/10)) {
      EXPECT_THAT(std::set{cell}, testing::Not(areAmong(position, 4, {3, 6})));
    }
  }
}

TEST(GoodCompanyTest, HardAnswersTheCentreWithDifferentCorners) {
  EXPECT_THAT(cellsChosenBy(BotLevel::Hard, positionOf("classic", "1,1")),
              testing::AllOf(testing::IsSubsetOf({0, 2, 6, 8}), testing::SizeIs(testing::Gt(2))));
}

TEST(GoodCompanyTest, AnObviousMoveTakesNoThinking) {
  for (const char* script : {"", "7,5 7,4 7,6 0,2 7,7 0,4 7,8"}) {
    const SearchLimits limits = limitedToLooks(1000);

    makeBot(BotLevel::Hard, "hard", 1, limits)->chooseMove(positionOf("gomoku", script));

    EXPECT_LT(limits.clock(), Seconds(10)) << "looks at the clock";
  }
}

}  // namespace
}  // namespace tictactoe
