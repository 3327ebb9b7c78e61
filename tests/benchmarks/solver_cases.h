#pragma once

#include <string>
#include <vector>

// These name no type of the library, so that one program can give them to several releases of it.
namespace solver_cases {

struct Case {
  std::string variant;
  int rows = 0;
  int cols = 0;
  int winLength = 0;
  std::vector<int> cellsPlayed{};
  int plies = 0;  ///< The right answer: the moves to a win by either seat, or 0 for a draw.
};

// Positions of 6x7 gravity, from seeded random play. In none can a seat force a win within 4 plies.
// A short one is won within 13.

const std::vector<Case>& earlyShort();   ///< After 8 to 13 moves.
const std::vector<Case>& middleShort();  ///< After 14 to 27 moves.
const std::vector<Case>& middleLong();   ///< After 14 to 18 moves.
const std::vector<Case>& late();         ///< After 28 to 34 moves.

}  // namespace solver_cases
