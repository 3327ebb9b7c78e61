#pragma once

#include <optional>

#include "session/analysis.h"

namespace tictactoe {

/// Finds hints and analyses without holding up the screen.
class Adviser {
 public:
  struct Advice {
    std::optional<Move> hint{};
    std::optional<Analysis> analysis{};
    bool isThinking = false;
  };

  virtual ~Adviser() = default;

  virtual void requestHint(const Position& position) = 0;

  /// Collects what has been found, and starts the analysis if it is wanted and missing. A hint is
  /// in the result only once. The reference is good until the next call.
  virtual const Advice& update(const Position& position, bool wantsAnalysis) = 0;

  /// Stops thinking, and drops all that was found.
  virtual void forget() = 0;
};

}  // namespace tictactoe
