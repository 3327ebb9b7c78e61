#include "judge/cases.h"

#include <gmock/gmock.h>

#include <set>

#include "judge/staged_games.h"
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
    for (const auto& cases :
         {fixedCases(level), randomCases(level, 1), largeCases(level, 1), sizeCases(level)}) {
      for (const TestCase& testCase : cases) {
        const auto& [rows, cols, winLength, seats, boards, options] = testCase.settings;
        const bool travels = inputOf(testCase).find_first_of("DJ") != std::string::npos;
        EXPECT_EQ(seats, 2);
        EXPECT_LE(testCase.commands.size(), 100'000) << testCase.name;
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

TEST(CasesTest, ASizeCaseIsWonOrDrawnExactlyIfItsNameSaysSo) {
  for (const TestCase& testCase : sizeCases(JudgeLevel::Players)) {
    // The largest boards are built in the same way, and slow in a build that is not optimised.
    if (testCase.settings.rows * testCase.settings.cols > 100'000) continue;
    const Game game = replayOf(testCase);
    const char winner = game.outcome().isDecisive() ? "XOYZ"[indexOf(game.outcome().seat)] : '-';

    EXPECT_EQ(winner, testCase.name.substr(1).starts_with(" wins") ? testCase.name[0] : '-')
        << testCase.name;
    EXPECT_EQ(game.outcome() == Outcome::drawn(), testCase.name.starts_with("a draw"))
        << testCase.name;
  }
}

TEST(CasesTest, EachSeatWinsInEachDirectionPastEachLimit) {
  const std::vector<TestCase> cases = sizeCases(JudgeLevel::Players);
  for (const char mark : {'X', 'O', 'Y', 'Z'}) {
    for (const char* axis : kAxisNames) {
      std::set<int> lengths;
      for (const TestCase& testCase : cases) {
        const bool isSuchAWin = testCase.name.starts_with(mark + std::string(" wins ") + axis);
        if (isSuchAWin) lengths.insert(testCase.settings.winLength);
      }

      EXPECT_THAT(lengths, testing::IsSupersetOf({12, 70, 270})) << mark << ' ' << axis;
      EXPECT_THAT(lengths, testing::Contains(testing::Ge(999))) << mark << ' ' << axis;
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
