#include "judge/cases.h"
#include "notation/script.h"

namespace tictactoe {
namespace {

struct Aim {
  JudgeLevel level;
  const char* name;
  Settings settings;
  const char* script;
  const char* advice;
};

constexpr Settings kSmall{3, 3, 3};
constexpr Settings kFourByFour{4, 4, 3};
constexpr const char* kCheckAllLines =
    "Check the row, the column and both diagonals through the last move.";
constexpr const char* kOffBoard =
    "Ignore a move off the board, and keep the turn. A negative index must not wrap round.";
constexpr const char* kScanBothWays =
    "The last move can be anywhere in a line. Count in both directions from it, and add the two.";
constexpr const char* kNoWrap =
    "A line must stop at the edge. Check the row and the column, not only a flat or negative "
    "index.";
constexpr const char* kShortDiagonal =
    "With M < N, a winning diagonal need not pass through a corner.";
constexpr const char* kWholeRowSum =
    "A sum or count over a whole row is right only when M = N. The M marks must be next to each "
    "other.";
constexpr const char* kSwapped =
    "Rows come first, in the header and in each move. Check every place that could swap rows and "
    "columns.";
constexpr const char* kUndoneMarks =
    "Undone marks must not count. Take them out of your sums and counters too.";
constexpr const char* kAfterTheEnd =
    "Undo and jump work on a finished game, and reopen it. Count only the moves on the board "
    "towards a draw.";
constexpr const char* kEndsAgain = "Going forward over the last move ends the game again.";
constexpr const char* kSeats =
    "Do not assume two seats: turns go X, O, Y, Z for as many as there are.";
constexpr const char* kWeights =
    "Different marks make no line. If you add up weights, no mix may reach the sum of M equal "
    "marks.";

constexpr auto kAims = std::to_array<Aim>({
    {JudgeLevel::Basic, "no commands", kSmall, "",
     "Read the header, then print only the board and the status, in the same letter case: no "
     "prompts, labels or spaces."},
    {JudgeLevel::Basic, "turns", kSmall, "0,0 1,1 2,2",
     "X moves first, and the turn passes after each accepted move."},
    {JudgeLevel::Basic, "row then column", kSmall, "0,2", kSwapped},
    {JudgeLevel::Basic, "a row", kSmall, "0,0 1,0 0,1 1,1 0,2", kCheckAllLines},
    {JudgeLevel::Basic, "a column", kSmall, "0,0 0,2 1,1 1,2 1,0 2,2", kCheckAllLines},
    {JudgeLevel::Basic, "a diagonal", kSmall, "0,0 0,1 1,1 0,2 2,2", kCheckAllLines},
    {JudgeLevel::Basic, "the other diagonal", kSmall, "0,2 0,0 1,1 0,1 2,0", kCheckAllLines},
    {JudgeLevel::Basic, "a line finished in its middle", kSmall, "0,0 1,0 0,2 1,1 0,1",
     kScanBothWays},
    {JudgeLevel::Basic, "a line finished at its start", kSmall, "2,2 0,1 1,1 0,2 0,0",
     kScanBothWays},
    {JudgeLevel::Basic, "the end of a row", kSmall, "0,1 2,0 0,2 2,2 1,0", kNoWrap},
    {JudgeLevel::Basic, "a diagonal over the edge", kSmall, "0,1 0,0 1,2 1,1 2,0", kNoWrap},
    {JudgeLevel::Basic, "a draw", kSmall, "0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2",
     "A full board with no line is a draw."},
    {JudgeLevel::Basic, "a win on the last cell", kSmall, "0,0 0,1 0,2 1,0 1,1 1,2 2,1 2,0 2,2",
     "A win on the last cell is no draw: look for a line before you ask whether the board is "
     "full."},
    {JudgeLevel::Basic, "play after the end", kSmall, "0,0 1,0 0,1 1,1 0,2 1,2",
     "Once the game is over, ignore every move until a reset."},
    {JudgeLevel::Basic, "an occupied cell", kSmall, "0,0 0,0 1,1",
     "A refused move changes nothing: it neither replaces the mark nor passes the turn."},
    {JudgeLevel::Basic, "past the edge", kSmall, "0,3 1,1 3,0 2,2", kOffBoard},
    {JudgeLevel::Basic, "a negative index", kSmall, "-1,0 1,1 0,-1 2,2", kOffBoard},
    {JudgeLevel::Basic, "refused moves near a draw", kSmall, "0,0 0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0",
     "Only accepted moves count towards a full board."},
    {JudgeLevel::Basic, "reset and the turn", kSmall, "0,0 reset 1,1",
     "A reset must clear all state: X moves first again."},
    {JudgeLevel::Basic, "reset after a win", kSmall, "0,0 1,0 0,1 1,1 0,2 reset 2,2",
     "A reset must clear all state, the result too."},
    {JudgeLevel::Basic, "reset after a draw", kSmall,
     "0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2 reset 1,1",
     "A reset must clear all state, the result too."},
    {JudgeLevel::Basic, "reset and the sums", kSmall, "0,0 1,0 0,1 1,1 reset 0,2 1,2",
     "A reset must clear all state, your sums and counters too."},
    {JudgeLevel::Basic, "reset and the move count", kSmall,
     "0,0 0,1 0,2 1,1 1,0 1,2 reset 0,0 1,1 2,2",
     "A reset must clear all state, the move count too."},

    {JudgeLevel::Board,
     "a larger board",
     {4, 4, 4},
     "3,0 0,0 3,1 0,1 3,2 0,2 3,3",
     "Take the size and the win length from the header."},
    {JudgeLevel::Board, "a wide board", {3, 5, 3}, "0,4 2,0 1,4 2,1 4,0 2,4", kSwapped},
    {JudgeLevel::Board, "a tall board", {5, 3, 3}, "4,0 0,0 4,1 0,1 0,4 4,2", kSwapped},
    {JudgeLevel::Board,
     "a line longer than the shorter side",
     {2, 4, 3},
     "0,0 1,0 0,1 1,1 0,2",
     "M comes from the header, and may be more than the shorter side."},
    {JudgeLevel::Board,
     "a full wide board",
     {2, 3, 3},
     "0,0 0,1 0,2 1,0 1,1 1,2",
     "A board is full after rows times columns moves."},
    {JudgeLevel::Board, "a line shorter than the row", kFourByFour, "0,1 3,0 0,2 3,3 0,3",
     "M in a row wins, even where the row is longer."},
    {JudgeLevel::Board, "a gap", kFourByFour, "0,0 2,0 0,1 3,2 0,3", kWholeRowSum},
    {JudgeLevel::Board, "a line beside another mark", kFourByFour, "0,0 0,3 0,1 3,0 0,2",
     kWholeRowSum},
    {JudgeLevel::Board,
     "a long line finished in its middle",
     {6, 6, 5},
     "2,0 0,0 2,1 0,2 2,3 0,4 2,4 5,5 2,2",
     kScanBothWays},
    {JudgeLevel::Board, "the end of a longer row", kFourByFour, "0,2 2,0 0,3 3,2 1,0", kNoWrap},
    {JudgeLevel::Board, "both ends of a row", kFourByFour, "1,3 3,0 1,1 3,2 1,0", kNoWrap},
    {JudgeLevel::Board, "a short diagonal", kFourByFour, "0,1 0,0 1,2 3,0 2,3", kShortDiagonal},
    {JudgeLevel::Board, "the other short diagonal", kFourByFour, "1,3 0,0 2,2 1,0 3,1",
     kShortDiagonal},
    {JudgeLevel::Board,
     "an over-long run",
     {5, 5, 3},
     "0,0 2,0 0,1 2,2 0,3 2,4 0,4 4,1 0,2",
     "A run longer than M wins too: compare with >=, not ==."},
    {JudgeLevel::History, "undo", kSmall, "0,0 1,1 undo 2,2",
     "Undo clears the cell and gives the turn back."},
    {JudgeLevel::History, "undo of the first move", kSmall, "0,0 undo",
     "Undo can go all the way back to the empty board."},
    {JudgeLevel::History, "a jump back", kSmall, "0,0 1,1 2,2 jump 1",
     "JUMP K leaves exactly the first K moves on the board."},
    {JudgeLevel::History, "redo", kSmall, "0,0 1,1 undo undo redo",
     "Redo plays the next undone move again."},
    {JudgeLevel::History, "nowhere to go", kSmall, "undo redo 0,0 redo jump 5 jump -1 1,1",
     "Ignore an undo, redo or jump that has nowhere to go."},
    {JudgeLevel::History, "undone marks", kSmall, "0,0 1,0 0,1 undo 2,2 2,0 0,2", kUndoneMarks},
    {JudgeLevel::History, "marks behind a jump", kSmall, "0,0 1,0 0,1 1,1 jump 0 0,2 1,2",
     kUndoneMarks},
    {JudgeLevel::History, "undo after a win", kSmall, "0,0 1,0 0,1 1,1 0,2 undo 2,2", kAfterTheEnd},
    {JudgeLevel::History, "a jump after a win", kSmall, "0,0 1,0 0,1 1,1 0,2 jump 2", kAfterTheEnd},
    {JudgeLevel::History, "undo after a draw", kSmall, "0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2 undo",
     kAfterTheEnd},
    {JudgeLevel::History, "a jump after a draw", kSmall,
     "0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2 jump 7", kAfterTheEnd},
    {JudgeLevel::History, "redo of a win", kSmall, "0,0 1,0 0,1 1,1 0,2 undo redo", kEndsAgain},
    {JudgeLevel::History, "redo of a draw", kSmall, "0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2 undo redo",
     kEndsAgain},
    {JudgeLevel::History, "a jump to the winning move", kSmall, "0,0 1,0 0,1 1,1 0,2 jump 1 jump 5",
     kEndsAgain},
    {JudgeLevel::History, "a jump forward", kSmall, "0,0 1,1 2,2 jump 0 jump 2",
     "A jump keeps the later moves, so that you can go forward again."},
    {JudgeLevel::History, "later moves after a new one", kSmall,
     "0,0 1,1 2,2 jump 1 0,2 redo jump 3", "A new move drops all the later moves."},
    {JudgeLevel::History, "later moves after a refused one", kSmall, "0,0 1,1 undo 0,0 redo",
     "Only an accepted move drops the later moves."},
    {JudgeLevel::History, "history after a reset", kSmall, "0,0 1,1 undo reset redo jump 1",
     "A reset must clear all state, the history too."},
    {JudgeLevel::Players, "three seats", {4, 4, 3, 3}, "0,0 1,1 2,3 3,0", kSeats},
    {JudgeLevel::Players, "four seats", {5, 5, 3, 4}, "0,0 1,1 2,3 3,0 4,4", kSeats},
    {JudgeLevel::Players,
     "the third seat wins",
     {5, 5, 3, 3},
     "0,0 0,2 4,0 0,4 2,0 4,1 2,2 2,4 4,2",
     kSeats},
    {JudgeLevel::Players, "three different marks", {4, 4, 3, 3}, "0,0 0,1 0,2", kWeights},
    {JudgeLevel::Players, "four different marks", {4, 4, 3, 4}, "3,3 0,0 0,1 0,2", kWeights},
    {JudgeLevel::Players,
     "undo with three seats",
     {4, 4, 3, 3},
     "0,0 1,1 2,3 undo 3,0 jump 1 3,3",
     kSeats},
});

}  // namespace

std::vector<TestCase> aimedCases(JudgeLevel level) {
  std::vector<TestCase> cases;
  for (const Aim& aim : kAims) {
    if (aim.level <= level) {
      cases.push_back({aim.name, aim.advice, aim.settings, parseScript(aim.script, {})});
    }
  }
  return cases;
}

}  // namespace tictactoe
