#include "tictactoe/variants/rules_decorator.h"

#include "variants/decorator_fixture.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::Return;

class RulesDecoratorTest : public DecoratorFixture {
 protected:
  RulesDecorator rules{inner};
};

TEST_F(RulesDecoratorTest, ForwardsToTheInnerRules) {
  EXPECT_CALL(*inner, allows).WillOnce(Return(false));
  EXPECT_CALL(*inner, play).WillOnce(Return(Outcome::drawn()));
  EXPECT_CALL(*inner, nextSeat).WillOnce(Return(Seat::Fourth));
  EXPECT_CALL(*inner, winningCells).WillOnce(Return(std::vector{centre.cell}));

  EXPECT_FALSE(rules.allows(state, centre));
  EXPECT_EQ(rules.play(turn, centre), Outcome::drawn());
  EXPECT_EQ(rules.nextSeat(state), Seat::Fourth);
  EXPECT_THAT(rules.winningCells(state, centre.cell), ElementsAre(centre.cell));
}

TEST_F(RulesDecoratorTest, LegalMovesFollowItsOwnAllows) {
  struct CentreOnly : RulesDecorator {
    using RulesDecorator::RulesDecorator;
    [[nodiscard]] bool allows(const State& /*state*/, Move move) const override {
      return move.cell == Cell{4};
    }
  };
  std::vector<Move> moves;

  CentreOnly(inner).legalMoves(state, moves);

  EXPECT_THAT(moves, ElementsAre(centre));
}

TEST_F(RulesDecoratorTest, DoesNotInheritPromises) {
  const auto lineRace = std::make_shared<StandardRules>(Geometry::grid(3, 3, 3));

  EXPECT_FALSE(RulesDecorator(lineRace).searchHints().lineRace);
}

}  // namespace
}  // namespace tictactoe
