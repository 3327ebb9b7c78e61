// Rules that are broken on purpose, to show that each check of the suite can fail.

#include "tictactoe/testing/rules_suite.h"

#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;

struct Broken : RulesDecorator {
  Broken() : RulesDecorator(rulesOf("classic")) {}

  /// Writing here goes behind the journal's back.
  static Board& boardBehind(const Turn& turn) { return const_cast<Board&>(turn.state().board); }
};

template <typename BrokenRules>
std::string faultOf() {
  return keepsTheRulesContract(std::make_shared<BrokenRules>()).message();
}

TEST(RulesSuiteTest, CatchesLegalMovesThatBypassAllows) {
  struct Bypassing : Broken {
    [[nodiscard]] bool allows(const State& /*state*/, Move move) const override {
      return move.cell != Cell{4};
    }
    void legalMoves(const State& state, std::vector<Move>& out) const override {
      inner().legalMoves(state, out);
    }
  };
  EXPECT_THAT(faultOf<Bypassing>(), HasSubstr("allows and legalMoves disagree"));
}

TEST(RulesSuiteTest, CatchesAStuckGameAndListsItsMoves) {
  struct Stuck : Broken {
    [[nodiscard]] bool allows(const State& /*state*/, Move move) const override {
      return move.cell == Cell{5};
    }
  };
  EXPECT_EQ(faultOf<Stuck>(), "a game in progress has no move\nMoves: 1,2=X ");
}

TEST(RulesSuiteTest, CatchesAnEndlessGame) {
  struct Endless : Broken {
    Outcome play(Turn& /*turn*/, Move /*move*/) const override { return Outcome::inProgress(); }
  };
  EXPECT_THAT(faultOf<Endless>(), HasSubstr("does not end"));
}

TEST(RulesSuiteTest, CatchesAChangeThatUndoMisses) {
  struct Unjournalled : Broken {
    Outcome play(Turn& turn, Move move) const override {
      boardBehind(turn).set(move.cell, move.mark);
      return Outcome::drawn();
    }
  };
  EXPECT_THAT(faultOf<Unjournalled>(), HasSubstr("undo does not restore"));
}

TEST(RulesSuiteTest, CatchesStrategiesThatDisagree) {
  struct Peeking : Broken {
    Outcome play(Turn& turn, Move move) const override {
      boardBehind(turn).set(move.cell, move.mark);
      const bool wouldWin = turn.completesLine(move.cell);
      boardBehind(turn).set(move.cell, Mark::None);
      return wouldWin ? Outcome::drawn() : inner().play(turn, move);
    }
  };
  EXPECT_THAT(faultOf<Peeking>(), HasSubstr("strategies disagree"));
}

TEST(RulesSuiteTest, CatchesAFalseSymmetry) {
  struct Lopsided : Broken {
    [[nodiscard]] bool allows(const State& state, Move move) const override {
      return state.ply > 0 || move.cell == Cell{0};
    }
    [[nodiscard]] SearchHints searchHints() const override { return {.mirrorRows = true}; }
  };
  EXPECT_THAT(faultOf<Lopsided>(), HasSubstr("symmetry"));
}

TEST(RulesSuiteTest, CatchesAFalseLineRace) {
  struct CentreWins : Broken {
    Outcome play(Turn& turn, Move move) const override {
      const Outcome outcome = inner().play(turn, move);
      return move.cell == Cell{4} ? Outcome::wonBy(turn.state().toMove) : outcome;
    }
    [[nodiscard]] SearchHints searchHints() const override { return inner().searchHints(); }
  };
  EXPECT_THAT(faultOf<CentreWins>(), HasSubstr("line race"));
}

}  // namespace
}  // namespace tictactoe
