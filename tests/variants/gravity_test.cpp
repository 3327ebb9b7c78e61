#include "tictactoe/variants/gravity.h"

#include "helpers/games.h"
#include "tictactoe/bots/tree_count.h"
#include "tictactoe/testing/rules_suite.h"
#include "variants/decorator_fixture.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::Return;

TICTACTOE_RULES_SUITE(Gravity, rulesOf("gravity"))
TICTACTOE_RULES_SUITE(GravityForThree, rulesOf("gravity", boardOf(5, 5, 3, 3)))

class GravityTest : public DecoratorFixture {
 protected:
  Gravity rules{inner};
};

TEST_F(GravityTest, AMarkCannotFloat) { EXPECT_FALSE(rules.allows(state, centre)); }

TEST_F(GravityTest, AMarkMayRestOnAnother) {
  putX({7});

  EXPECT_TRUE(rules.allows(state, centre));
}

TEST_F(GravityTest, TheInnerRulesCanStillRefuse) {
  putX({7});
  EXPECT_CALL(*inner, allows(testing::_, centre)).WillOnce(Return(false));

  EXPECT_FALSE(rules.allows(state, centre));
}

TEST_F(GravityTest, EachColumnWithRoomHasOneMove) {
  putX({0, 3, 6, 7});
  std::vector<Move> moves;

  rules.legalMoves(state, moves);

  EXPECT_THAT(moves, ElementsAre(centre, Move{Cell{8}, Mark::X}));
}

TEST(GravityCountTest, MatchesThePublishedCounts) {
  Position position(rulesOf("gravity"), std::make_unique<LineScanStrategy>());

  EXPECT_THAT(countTree(position, {.depth = 7}, {.time = Seconds(600)}).sequences,
              ElementsAre(7, 49, 343, 2401, 16807, 117649, 823536));
}

}  // namespace
}  // namespace tictactoe
