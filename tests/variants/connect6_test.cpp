#include "variants/connect6.h"

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"
#include "variants/decorator_fixture.h"

namespace tictactoe {
namespace {

TICTACTOE_RULES_SUITE(Connect6, rulesOf("connect6", boardOf(7, 7, 5)))

using Connect6Test = DecoratorFixture;

TEST_F(Connect6Test, XMovesOnceAndThenEachSeatTwice) {
  const Connect6 rules(inner);
  std::string movers;

  while (state.ply < 7) {
    movers += symbolOf(rules.marksOf(state.toMove).front());
    ++state.ply;
    state.toMove = rules.nextSeat(state);
  }

  EXPECT_EQ(movers, "XOOXXOO");
}

}  // namespace
}  // namespace tictactoe
