#pragma once

#include <optional>

#include "tictactoe/core/position.h"

namespace tictactoe {

/// Where a person's moves come from: typed lines, key presses or clicks.
class Prompt {
 public:
  virtual ~Prompt() = default;

  /// The move that the person enters, which may be illegal. Nothing if they have none for now.
  virtual std::optional<Move> askForMove(const Position& position) = 0;

  /// Tells the person why `move` cannot be played in `position`.
  virtual void explainRefusal(const Position& position, Move move, MoveResult reason) = 0;
};

}  // namespace tictactoe
