#include <fmt/format.h>

#include "judge/cases.h"
#include "notation/script.h"

namespace tictactoe {

std::string problemStatement(JudgeLevel level) {
  constexpr std::array<const char*, 5> kAdditions{
      "Players take turns to mark an empty cell, X first and then O. WIN or more equal marks in a\n"
      "row, a column or a diagonal win. A full board with no such line is a draw.\n\n"
      "  ROW COL   Mark this cell. Rows and columns count from 0, with row 0 on top.\n"
      "            Ignore the move, and keep the turn, if the game is over, the cell is\n"
      "            off the board (it may be negative), or the cell is occupied.\n"
      "  RESET     Start again on an empty board, with X to move.\n",
      "", "",
      "  UNDO      Take the last move back.\n"
      "  REDO      Play the next undone move again.\n"
      "  JUMP K    Go to the position after K moves.\n\n"
      "These three work on a finished game too. Ignore one that has nowhere to go. Undone moves\n"
      "are kept until a new move is accepted, or until RESET.\n",
      "\nWith three or four players, turns go X, O, Y, Z.\n"};
  constexpr std::array<const char*, 5> kHeaders{
      "At this level it is always 3 3 3 2.",
      "At this level it is N N N 2, with N from 2 to 1000: only a whole row, column or diagonal "
      "wins.",
      "Sides are from 2 to 1000, WIN is from 2 to the longer side, and PLAYERS is 2.",
      "Sides are from 2 to 1000, WIN is from 2 to the longer side, and PLAYERS is 2.",
      "Sides are from 2 to 1000, WIN is from 2 to the longer side, and PLAYERS is 2 to 4."};
  constexpr const char* kOnSpeed =
      "The judge measures what a move costs as the side N grows. O(1) and O(N) pass, in any\n"
      "language. O(N^2), such as reading or copying the whole board, does not.\n\n";
  const std::array<Settings, 5> kBoards{{{3, 3, 3}, {4, 4, 4}, {3, 5, 3}, {3, 3, 3}, {4, 4, 3, 3}}};
  constexpr std::array<const char*, 5> kScripts{
      "0,0 0,0 1,0 0,1 1,1 0,2", "0,0 3,0 0,1 3,1 0,2 3,2 1,1 3,3", "0,2 0,0 1,3 1,0 2,4",
      "0,0 1,1 2,2 jump 1 0,2 redo", "0,0 1,1 2,2 3,3"};

  const auto index = static_cast<std::size_t>(level);
  std::string rules;
  for (std::size_t i = 0; i <= index; ++i) rules += kAdditions[i];
  const TestCase example{
      .name = "example", .settings = kBoards[index], .commands = parseScript(kScripts[index], {})};
  return fmt::format(
      "Tic-Tac-Toe, level {}\n\n"
      "Write a program that reads one game from standard input and prints how it stands.\n\n"
      "The first line is: ROWS COLS WIN PLAYERS\n{}\n"
      "Up to 100,000 commands follow, one on each line.\n\n{}\n{}"
      "At the end of the input, print each row on a line, with . for an empty cell. Then print\n"
      "In Progress, Draw, or Winner: and the winner's mark. Print nothing else.\n\n"
      "Example input:\n\n{}\nIts output:\n\n{}",
      kJudgeLevelNames[index], kHeaders[index], rules, level == JudgeLevel::Basic ? "" : kOnSpeed,
      inputOf(example), expectedOutputOf(example));
}

}  // namespace tictactoe
