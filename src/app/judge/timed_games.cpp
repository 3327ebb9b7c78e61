#include "judge/timed_games.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace tictactoe {
namespace {

/// With half the side, the places where a line could start grow as N², as for a short line.
int winLengthOf(const Trial& trial, JudgeLevel level) {
  return level == JudgeLevel::Square ? trial.side : trial.side / 2;
}

/// One of the first two cells stays empty, so that a search for an empty cell ends at once.
Coord cellOfMove(int move, const Trial& trial, int winLength) {
  const int seat = move % 2;
  const int round = move / 2;
  if (trial.pattern == Pattern::Diagonals) {
    return {round, seat == 0 ? round : trial.side - 1 - round};
  }
  if (trial.pattern == Pattern::ShortRuns) {
    // Rows of XXOO and OOXX in turn.
    const int roundsInARow = trial.side / 2;
    const int row = 1 + (round / roundsInARow);
    const int place = round % roundsInARow;
    return {row, (4 * (place / 2)) + (2 * ((row + seat) % 2)) + (place % 2)};
  }
  // Each seat fills a line of its own from its start, but for the cells that would win.
  const int run = winLength - 1;
  const int roundsInALine = run * (trial.side / winLength);
  const int line = 1 + (2 * (round / roundsInALine)) + seat;
  const int place = (round % roundsInALine) + (round % roundsInALine / run);
  return trial.pattern == Pattern::Rows ? Coord{line, place} : Coord{place, line};
}

int gameLengthOf(const Trial& trial, int winLength) {
  return trial.pattern == Pattern::Diagonals ? 2 * (winLength - 1) : trial.gameLength;
}

int resetsBetweenGames(const Trial& trial, int winLength) {
  return std::max(0, trial.moves - 1) / gameLengthOf(trial, winLength);
}

}  // namespace

TestCase caseFor(const Trial& trial, JudgeLevel level) {
  const int winLength = winLengthOf(trial, level);
  TestCase timed{.name = fmt::format("{} moves on {}x{}", trial.moves, trial.side, trial.side),
                 .settings = {trial.side, trial.side, winLength},
                 .isAboutSize = true};

  const int resetsAtFirst =
      std::max(0, (kMostTimedMoves / kLongGame) - 1 - resetsBetweenGames(trial, winLength));
  timed.commands.assign(resetsAtFirst, {Command::Kind::Reset});
  for (int move = 0; move < trial.moves; ++move) {
    const int inGame = move % gameLengthOf(trial, winLength);
    if (move > 0 && inGame == 0) timed.commands.push_back({Command::Kind::Reset});
    Coord cell = cellOfMove(inGame, trial, winLength);
    if (trial.isOffBoard) cell.row += trial.side;
    timed.commands.push_back({.coord = cell});
  }
  return timed;
}

std::string outputFor(const Trial& trial, JudgeLevel level) {
  const int winLength = winLengthOf(trial, level);
  std::vector<std::string> rows(trial.side, std::string(trial.side, '.'));
  const int movesInLastGame =
      trial.moves - (resetsBetweenGames(trial, winLength) * gameLengthOf(trial, winLength));
  for (int move = 0; move < movesInLastGame && !trial.isOffBoard; ++move) {
    const Coord cell = cellOfMove(move, trial, winLength);
    rows[cell.row][cell.col] = "XO"[move % 2];
  }
  return fmt::format("{}\nIn Progress\n", fmt::join(rows, "\n"));
}

}  // namespace tictactoe
