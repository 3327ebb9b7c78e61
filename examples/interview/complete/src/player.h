#pragma once
#include <optional>
#include <string>
#include <utility>

#include "board.h"

/// A person or a bot. A player proposes a move, and `Game` decides whether it is legal.
class Player {
 public:
  Player(std::string name, Mark mark) : name_(std::move(name)), mark_(mark) {}
  virtual ~Player() = default;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Mark mark() const { return mark_; }
  [[nodiscard]] virtual bool isBot() const { return false; }

  /// Nothing if the player has no move yet.
  virtual std::optional<Cell> chooseMove(const Board& board) = 0;

 private:
  std::string name_;
  Mark mark_;
};
