#include "judge/cases.h"

#include <gmock/gmock.h>

#include <set>

#include "notation/apply_command.h"
#include "tictactoe/core/line_scan_strategy.h"

namespace tictactoe {
namespace {

struct Win {
  Seat seat;
  std::vector<Cell> line;
  Cell lastMove;
  auto operator<=>(const Win&) const = default;
};

Game replayOf(const TestCase& testCase) {
  Game game(standardRules(testCase.settings), std::make_unique<LineScanStrategy>());
  for (const Command& command : testCase.commands) std::ignore = applyCommand(command, game);
  return game;
}

TEST(CasesTest, ALevelUsesOnlyWhatItsStatementPromises) {
  for (const JudgeLevel level :
       {JudgeLevel::Basic, JudgeLevel::Square, JudgeLevel::Board, JudgeLevel::History}) {
    for (const auto& cases : {fixedCases(level), randomCases(level, 1), largeCases(level, 1)}) {
      for (const TestCase& testCase : cases) {
        const auto [rows, cols, winLength, seats, boards] = testCase.settings;
        const bool travels = inputOf(testCase).find_first_of("DJ") != std::string::npos;
        EXPECT_EQ(seats, 2);
        EXPECT_TRUE(level > JudgeLevel::Basic || rows == 3) << testCase.name;
        EXPECT_TRUE(level > JudgeLevel::Square || (rows == cols && rows == winLength))
            << testCase.name;
        EXPECT_TRUE(level == JudgeLevel::History || !travels) << testCase.name;
      }
    }
  }
}

TEST(CasesTest, On3x3EachSeatCompletesEachLineFromEachCell) {
  std::set<Win> wins;
  for (const TestCase& testCase : coveringCases(JudgeLevel::Basic)) {
    const Game game = replayOf(testCase);
    if (game.outcome().isDecisive()) {
      wins.insert({game.outcome().seat, game.winningCells(), game.history().moves().back().cell});
    }
  }

  EXPECT_EQ(wins.size(), 2 * 8 * 3);
}

TEST(CasesTest, ACoveringCaseIsWonExactlyIfItsNameSaysSo) {
  for (const JudgeLevel level :
       {JudgeLevel::Basic, JudgeLevel::Square, JudgeLevel::Board, JudgeLevel::Players}) {
    for (const TestCase& testCase : coveringCases(level)) {
      const Game game = replayOf(testCase);
      const char winner = game.outcome().isDecisive() ? "XOYZ"[indexOf(game.outcome().seat)] : '-';
      EXPECT_EQ(winner, testCase.name.substr(1).starts_with(" wins") ? testCase.name[0] : '-')
          << testCase.name;
      EXPECT_EQ(game.history().size(), testCase.commands.size()) << testCase.name;
    }
  }
}

TEST(CasesTest, RandomCasesFollowTheSeed) {
  const auto first = [](int seed) {
    return inputOf(randomCases(JudgeLevel::Players, seed).front());
  };

  EXPECT_EQ(first(1), first(1));
  EXPECT_NE(first(1), first(2));
}

TEST(CasesTest, LineEndsAndTrailingSpacesAreForgivenButNothingElse) {
  EXPECT_EQ(normalised(" X. \r\n\r\nO\rDraw \n\n"), " X.\n\nO\nDraw\n");
}

}  // namespace
}  // namespace tictactoe
