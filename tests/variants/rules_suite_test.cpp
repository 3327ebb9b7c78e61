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

/// The hints promise a plain race, but O wins any game that reaches the eighth move.
std::string faultOfBotsWhenMisled() {
  struct HiddenWin : Broken {
    Outcome play(Turn& turn, Move move) const override {
      const Outcome outcome = inner().play(turn, move);
      const bool wins = turn.state().ply == 8 && !outcome.isOver();
      return wins ? Outcome::wonBy(Seat::Second) : outcome;
    }
    [[nodiscard]] SearchHints searchHints() const override { return inner().searchHints(); }
  };
  Position position(std::make_shared<HiddenWin>(), std::make_unique<LineScanStrategy>());
  const PreparedGame drawn = gameOf("classic", "0,0 1,1 0,1 0,2 2,0 1,0");
  for (const Move move : drawn.game.history().moves()) position.make(move);
  try {
    detail::checkBots(position);
  } catch (const std::logic_error& fault) {
    return fault.what();
  }
  return "";
}

TEST(RulesSuiteTest, CatchesASolverThatDisagreesWithMinimax) {
  EXPECT_THAT(faultOfBotsWhenMisled(), HasSubstr("disagrees with minimax"));
}

TEST(RulesSuiteTest, CatchesABotThatMissesAWinOrAllowsALoss) {
  const auto checkRandomBot = [](const char* script, detail::Duty duty) {
    Position position(gameOf("gomoku", script).game.position(),
                      std::make_unique<LineScanStrategy>());
    detail::checkBot(BotLevel::Random, "random", {duty}, position);
  };

  EXPECT_THROW(
      checkRandomBot("7,5 7,4 7,6 0,2 7,7 0,4 7,8 0,6", {.turns = 1, .score = 1, .fault = ""}),
      std::logic_error);
  EXPECT_THROW(checkRandomBot("7,5 7,4 7,6 0,2 7,7 0,4 7,8", {.turns = 2, .score = 0, .fault = ""}),
               std::logic_error);
}

}  // namespace
}  // namespace tictactoe
