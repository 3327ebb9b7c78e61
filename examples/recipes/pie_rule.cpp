// The pie rule: in reply to the first move, the second player may take it over.

#include <tictactoe/testing/rules_suite.h>
#include <tictactoe/variants/rules_decorator.h>
#include <tictactoe/variants/variant.h>

using namespace tictactoe;

namespace {

// [pie]
class PieRule final : public RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  [[nodiscard]] bool reopens(const State& state, Cell /*cell*/) const override {
    return state.ply == 1;
  }
};
// [pie]

std::shared_ptr<const Rules> pie() {
  return std::make_shared<PieRule>(standardRules({.winLength = 3}));
}

TICTACTOE_RULES_SUITE(PieRule, pie())

TEST(PieRuleTest, OnlyTheFirstMoveCanBeTakenOver) {
  Position position(pie(), std::make_unique<SumArrayStrategy>());
  const Cell centre{4};
  position.make({centre, Mark::X});

  ASSERT_EQ(position.check({centre, Mark::O}), MoveResult::Accepted);
  position.make({centre, Mark::O});

  EXPECT_EQ(position.state().board.at(centre), Mark::O);
  EXPECT_EQ(position.check({centre, Mark::X}), MoveResult::Occupied);
}

}  // namespace
