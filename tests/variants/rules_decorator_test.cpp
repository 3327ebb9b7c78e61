#include "tictactoe/variants/rules_decorator.h"

#include "helpers/games.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {

TEST(RulesDecoratorTest, ForwardsToTheInnerRules) {
  const auto inner = std::make_shared<MockRules>();
  const State state{Board(9)};
  EXPECT_CALL(*inner, nextSeat).WillOnce(testing::Return(Seat::Fourth));

  EXPECT_EQ(RulesDecorator(inner).nextSeat(state), Seat::Fourth);
}

TEST(RulesDecoratorTest, LegalMovesFollowItsOwnAllows) {
  struct BottomLeftOnly : RulesDecorator {
    using RulesDecorator::RulesDecorator;
    [[nodiscard]] bool allows(const State& /*state*/, Move move) const override {
      return move.cell == Cell{35};
    }
  };
  std::vector<Move> moves;
  BottomLeftOnly(rulesOf("gravity")).legalMoves({Board(42)}, moves);

  EXPECT_THAT(moves, testing::SizeIs(1));
}

TEST(RulesDecoratorTest, DoesNotInheritPromises) {
  EXPECT_FALSE(RulesDecorator(rulesOf("classic")).searchHints().lineRace);
}

}  // namespace tictactoe
