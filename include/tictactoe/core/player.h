#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "tictactoe/core/position.h"

namespace tictactoe {

/// Chooses moves: a person or a bot. `Game` decides whether a move is legal.
class Player {
 public:
  virtual ~Player() = default;

  [[nodiscard]] virtual std::string name() const = 0;

  /// A move for the seat whose turn it is, or nothing if the player has none yet.
  virtual std::optional<Move> chooseMove(const Position& position) = 0;

  /// The move was refused, and this player is about to be asked again. The default throws, because
  /// a program that does not expect a refusal would repeat its mistake for ever.
  virtual void onRefused(Move /*move*/, MoveResult /*reason*/) {
    throw std::logic_error(name() + " chose an illegal move");
  }
};

}  // namespace tictactoe
