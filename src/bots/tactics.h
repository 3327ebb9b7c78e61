#pragma once

#include <optional>
#include <vector>

#include "bots/deadline.h"
#include "bots/dice.h"
#include "tictactoe/core/position.h"

namespace tictactoe {

/// Looks one move ahead for the seat to move, and one reply further.
///
/// On a board of more than 1,024 cells it looks only at cells that touch a mark, since a line
/// cannot be completed anywhere else.
class Tactics {
 public:
  Tactics(Position& position, Deadline& deadline);

  /// The legal moves that it looks at.
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

  std::optional<Move> winningMove();

  /// Whether `move` neither loses at once nor lets the reply do so.
  bool isSafe(Move move);

  /// Up to `most` safe moves in random order, those that touch a mark first if `nearFirst`.
  std::vector<Move> safeMoves(Dice& dice, std::size_t most, bool nearFirst);

  /// For when no move is safe: one that blocks a threat or at least does not lose on the spot, or
  /// else `any`.
  Move lastResort(Move any);

  [[nodiscard]] bool isLargeBoard() const;

 private:
  [[nodiscard]] bool touchesMark(Cell cell) const;
  bool hasRefutation(Cell played);
  bool refutesAt(Cell cell);

  Position& position_;
  Deadline& deadline_;
  Seat seat_;
  std::vector<Cell> cells_;
  std::vector<Move> moves_;
  Cell lastRefutation_ = kNoCell;
};

}  // namespace tictactoe
