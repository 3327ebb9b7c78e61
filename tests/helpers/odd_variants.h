#pragma once

#include <tictactoe/variants/catalogue.h>

namespace tictactoe {

/// Variants that a program could add to release 1.0, whose defaults no player could choose. Both
/// releases saved a game of each, and those files are in tests/app/storage/odd_settings.
inline Catalogue oddVariants() {
  const auto threeInAStrip = [](const Settings& settings) {
    return standardRules({.rows = settings.rows, .cols = settings.cols, .winLength = 3});
  };
  const auto alwaysThreeSeats = [](const Settings& /*settings*/) {
    return standardRules({.rows = 4, .cols = 4, .winLength = 3, .seats = 3});
  };
  constexpr Adjustable kAnything{.size = true, .winLength = true, .seats = true, .boards = true};

  Catalogue catalogue;
  catalogue.add({"strip", "", {1, 15, 3}, {}, threeInAStrip});
  catalogue.add({"adjustable-strip", "", {1, 15, 3}, kAnything, threeInAStrip});
  catalogue.add({"unused-numbers", "", {3, 5, -1, 2, 0}, kAnything, threeInAStrip});
  catalogue.add({"oblong", "", {3, 5, 3}, {.size = true, .squareOnly = true}, threeInAStrip});
  catalogue.add({"three-seats", "", {4, 4, 3}, {}, alwaysThreeSeats});
  return catalogue;
}

}  // namespace tictactoe
