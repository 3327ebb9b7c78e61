#pragma once

#include <array>
#include <string>

#include "tictactoe/bots/solver.h"

namespace tictactoe {

inline std::string nameOf(Verdict::Value value) {
  constexpr std::array kNames{"unknown", "win", "draw", "loss"};
  return kNames[static_cast<std::size_t>(value)];
}

/// `win in 5`, `draw` or `unknown`.
inline std::string describe(const Verdict& verdict) {
  return nameOf(verdict.value) + (verdict.plies ? " in " + std::to_string(*verdict.plies) : "");
}

/// `W5`, `D` or `?`: at most three characters, to fit a cell.
inline std::string shortForm(const Verdict& verdict) {
  constexpr std::array kLetters{"?", "W", "D", "L"};
  const std::string letter = kLetters[static_cast<std::size_t>(verdict.value)];
  return verdict.plies && *verdict.plies < 100 ? letter + std::to_string(*verdict.plies) : letter;
}

}  // namespace tictactoe
