#include "tictactoe/bots/solver.h"

#include <gmock/gmock.h>

#include "bots/dice.h"
#include "bots/limits.h"
#include "bots/minimax.h"
#include "bots/search_copy.h"
#include "helpers/games.h"
#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {
namespace {

using Value = Verdict::Value;

Verdict verdictOf(const char* variant, const Choices& choices = {}) {
  return solve(gameOf(variant, "", choices).game.position(), ampleLimits()).verdict;
}

TEST(SolverTest, KnownDraws) {
  for (const char* variant : {"classic", "misere", "misere-wild"}) {
    EXPECT_EQ(verdictOf(variant), Verdict{Value::Draw}) << variant;
  }
  EXPECT_EQ(verdictOf("classic", boardOf(4, 4, 4)).value, Value::Draw);
  EXPECT_EQ(verdictOf("classic", boardOf(5, 5, 4)).value, Value::Draw);
  EXPECT_EQ(verdictOf("gravity", boardOf(4, 5, 4)).value, Value::Draw);
  EXPECT_EQ(verdictOf("gravity", boardOf(5, 5, 4)).value, Value::Draw);
}

TEST(SolverTest, KnownFirstPlayerWins) {
  EXPECT_EQ(verdictOf("classic", boardOf(4, 4, 3)).value, Value::Win);
  EXPECT_EQ(verdictOf("wild").value, Value::Win);
  EXPECT_EQ(verdictOf("numerical").value, Value::Win);
  EXPECT_EQ(verdictOf("notakto", {.boards = 1}).value, Value::Win);
  EXPECT_EQ(verdictOf("torus", boardOf(3, 3, 3)).value, Value::Win);
  EXPECT_EQ(verdictOf("cube", boardOf(3, 3, 3)).value, Value::Win);
  EXPECT_EQ(verdictOf("vanishing"), (Verdict{Value::Win, 13}));
}

TEST(SolverTest, KnownSecondPlayerWins) {
  EXPECT_EQ(verdictOf("notakto", {.boards = 2}).value, Value::Loss);
  EXPECT_EQ(verdictOf("gravity", boardOf(4, 6, 4)), (Verdict{Value::Loss, 24}));
}

/// Plays at random until `emptyCells` are left, and compares every verdict with plain minimax.
void expectAgreementWithMinimax(const std::shared_ptr<const Rules>& rules, int emptyCells) {
  Dice dice(1);
  std::vector<Move> moves;
  int compared = 0;
  while (compared < 25) {
    Position position(rules, std::make_unique<LineScanStrategy>());
    const Board& board = position.state().board;
    for (position.legalMoves(moves);
         !moves.empty() && board.cellCount() - board.markCount() > emptyCells;
         position.legalMoves(moves)) {
      position.make(dice.draw(moves));
    }
    if (moves.empty()) continue;
    ++compared;

    const Seat mover = position.state().toMove;
    const Solution solution = solveAll(position, ampleLimits());
    EXPECT_EQ(solution.verdict, verdictOfScore(minimax(position, mover)));
    ASSERT_EQ(solution.moves.size(), moves.size());
    for (const auto& [move, verdict] : solution.moves) {
      position.make(move);
      EXPECT_EQ(verdict, verdictOfScore(minimax(position, mover, 1)));
      position.unmake();
      EXPECT_TRUE(move != solution.move || verdict == solution.verdict);
    }
  }
}

TEST(SolverTest, AgreesWithMinimaxInLineRaces) {
  expectAgreementWithMinimax(rulesOf("classic"), 7);
  expectAgreementWithMinimax(rulesOf("classic", boardOf(4, 4, 4)), 7);
  expectAgreementWithMinimax(rulesOf("classic", boardOf(3, 4, 3)), 8);
  expectAgreementWithMinimax(rulesOf("gravity", boardOf(4, 4, 3)), 9);
  expectAgreementWithMinimax(rulesOf("gravity", boardOf(5, 5, 4)), 9);
  expectAgreementWithMinimax(rulesOf("torus", boardOf(4, 4, 4)), 7);
}

TEST(SolverTest, AgreesWithMinimaxInOtherGames) {
  expectAgreementWithMinimax(rulesOf("misere"), 7);
  expectAgreementWithMinimax(rulesOf("misere-wild"), 5);
  expectAgreementWithMinimax(rulesOf("gomoku-exact", boardOf(3, 4, 3)), 7);
  expectAgreementWithMinimax(rulesOf("numerical"), 5);
  expectAgreementWithMinimax(rulesOf("notakto", {.boards = 2}), 10);
}

TEST(SolverTest, DoesNotAssumeThatTurnsAlternate) {
  struct TwoMovesEach : RulesDecorator {
    using RulesDecorator::RulesDecorator;
    [[nodiscard]] Seat nextSeat(const State& state) const override {
      return seatAt((state.ply + 1) / 2 % 2);
    }
  };
  expectAgreementWithMinimax(std::make_shared<TwoMovesEach>(rulesOf("classic")), 7);
}

TEST(SolverTest, StaysRightWhenItsTableIsTiny) {
  SearchLimits limits = ampleLimits();
  limits.memoryMiB = 1;
  EXPECT_EQ(solve(gameOf("gravity", "", boardOf(4, 5, 4)).game.position(), limits).verdict.value,
            Value::Draw);
}

TEST(SolverTest, SaysUnknownAndNamesNoMoveWhenTimeRunsOut) {
  const Solution solution = solve(gameOf("gomoku").game.position(), limitedToLooks(5));

  EXPECT_EQ(solution.verdict, Verdict{Value::Unknown});
  EXPECT_EQ(solution.move, std::nullopt);
}

TEST(SolverTest, RefusesThreeSeatsAndAFinishedGame) {
  EXPECT_THROW(verdictOf("classic", {.seats = 3}), std::invalid_argument);
  EXPECT_THROW(std::ignore = solve(gameOf("classic", kXWins).game.position(), {}),
               std::invalid_argument);
}

}  // namespace
}  // namespace tictactoe
