#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/command.h"
#include "tictactoe/core/game.h"
#include "tictactoe/view/game_labels.h"

namespace tictactoe {

/// The names of the moves, seats and results of one game. Its rules must outlive it.
class Notation {
 public:
  Notation(const Rules& rules, const GameLabels& labels);

  [[nodiscard]] const Dialect& dialect() const { return dialect_; }

  /// The same for the next move alone, which needs no mark where only one is legal.
  [[nodiscard]] Dialect dialectIn(const Position& position) const;

  /// As a player writes it: `1,2`, `0,1,2`, `1,2=O`, or the column `3`.
  [[nodiscard]] std::string nameOf(Move move) const;

  /// Always with the whole cell, as saved games have it.
  [[nodiscard]] std::string fullNameOf(Move move) const;

  /// The reverse of either name, with no other forms allowed.
  [[nodiscard]] std::optional<Command> parse(std::string_view name) const;

  [[nodiscard]] const std::string& nameOf(Seat seat) const { return seatNames_[indexOf(seat)]; }

  /// `In Progress`, `Draw`, `Winner: X` or `Loser: X`.
  [[nodiscard]] std::string statusOf(Outcome outcome) const;

 private:
  [[nodiscard]] std::string markSuffix(Mark mark) const;

  const Geometry* geometry_;
  Dialect dialect_;
  bool someSeatChooses_ = false;
  std::vector<std::string> seatNames_;
};

/// Reads `N` or `ROWSxCOLS`.
std::optional<BoardSize> boardSizeIn(std::string_view text);

/// `game-over`, `off-board`, `occupied`, `not-allowed` or `no-such-move`.
std::string_view nameOf(MoveResult result);

/// Each row of each layer, with `.` for an empty cell.
std::vector<std::string> rowsOf(const Game& game);

/// The rows, an empty line between layers, and the status.
std::string plainReport(const Game& game, const Notation& notation);

}  // namespace tictactoe
