#pragma once

// The games with which the judge measures what a move costs.

#include <compare>

#include "judge/test_case.h"

namespace tictactoe {

/// Seven times the side makes a walk along a line 7 times as long, and a scan 49 times.
inline constexpr int kSmallSide = 140;
inline constexpr int kLargeSide = 980;

/// A long game nearly fills the small board, and five of them are nearly all that a case may hold.
inline constexpr int kLongGame = 19'000;
inline constexpr int kShortGame = 1'000;
inline constexpr int kMostTimedMoves = 5 * kLongGame;

/// How the marks lie. A run that is one short of a win is the worst case for a walk that stops at
/// the first other mark. Each direction has a pattern of such runs.
enum class Pattern : std::uint8_t { ShortRuns, Rows, Columns, Diagonals };

/// So many moves on a square board, with a reset after each game. Nobody wins.
struct Trial {
  int side = 0;
  int moves = 0;
  Pattern pattern = Pattern::ShortRuns;
  int gameLength = kLongGame;  ///< On the diagonals, a game ends when they are full.
  bool isOffBoard = false;     ///< Then the program reads each move, and plays none.

  friend auto operator<=>(const Trial&, const Trial&) = default;
};

/// However few its moves, it has the resets of five long games. So a trial with no moves takes all
/// the time that does not belong to a move: start-up, set-up and printing.
TestCase caseFor(const Trial& trial, JudgeLevel level);

/// What a right program prints. It needs no game to be played, so it is quick on any board.
std::string outputFor(const Trial& trial, JudgeLevel level);

}  // namespace tictactoe
