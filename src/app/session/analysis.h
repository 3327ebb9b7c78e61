#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "tictactoe/bots/solver.h"
#include "tictactoe/core/player.h"

namespace tictactoe {

/// What can be said of the moves in a position.
struct Analysis {
  std::vector<MoveVerdict> known{};
  std::optional<Move> botsChoice{};  ///< If some moves are unknown, and none is known to win.
};

using Analyse = std::function<Analysis(const Position& position)>;

inline constexpr const char* kAnalysisNeedsTwoSeats = "Analysis needs a game for two seats.";

/// The game must be in progress, and have two seats.
inline Analysis analyse(const Position& position, const SearchLimits& limits, Player& bot) {
  const auto hasValue = [](Verdict::Value value) {
    return [value](const MoveVerdict& entry) { return entry.verdict.value == value; };
  };
  Analysis analysis{solveAll(position, limits).moves};
  const bool someAreUnknown = std::erase_if(analysis.known, hasValue(Verdict::Value::Unknown)) > 0;
  if (someAreUnknown && std::ranges::none_of(analysis.known, hasValue(Verdict::Value::Win))) {
    analysis.botsChoice = bot.chooseMove(position);
  }
  return analysis;
}

}  // namespace tictactoe
