#pragma once

#include <memory>
#include <vector>

#include "tictactoe/core/move_history.h"
#include "tictactoe/core/observer_list.h"
#include "tictactoe/core/position.h"
#include "tictactoe/core/turn_list.h"

namespace tictactoe {

/// Validates each move, records it and notifies the observers.
///
/// A refused command changes nothing and reaches no observer. The position always equals a fresh
/// replay of the moves before the history's cursor. A game owns no players (see `Match`). Use it
/// from one thread at a time.
class Game {
 public:
  Game(std::shared_ptr<const Rules> rules, std::unique_ptr<WinningStrategy> strategy);

  /// Makes a move for the seat whose turn it is, and drops any undone moves. If the rules
  /// throw, the game stays as it was.
  MoveResult play(Move move);

  /// The same with the seat's own mark. Not allowed where the seat has several to choose from.
  MoveResult play(Coord coord);

  /// Undo, redo, or go to the position after `ply` moves. Undone moves are kept until a new move is
  /// played. All three also work on a finished game.
  MoveResult undo();
  MoveResult redo();
  MoveResult jumpTo(int ply);

  /// Goes back to the start, and empties the history.
  MoveResult reset();

  Subscription subscribe(GameObserver& observer) { return observers_.add(observer); }

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const MoveHistory& history() const { return history_; }
  [[nodiscard]] const TurnList& turns() const { return turns_; }
  [[nodiscard]] const Rules& rules() const { return position_.rules(); }
  [[nodiscard]] const Board& board() const { return position_.state().board; }
  [[nodiscard]] Seat toMove() const { return position_.state().toMove; }
  [[nodiscard]] Outcome outcome() const { return position_.outcome(); }

  /// The cells, sorted, that decided the game. Empty unless it was won or lost.
  [[nodiscard]] std::vector<Cell> winningCells() const;

 private:
  MoveResult travel(int ply, GameEvent event);
  void seek(int ply);

  Position position_;
  MoveHistory history_;
  TurnList turns_;
  ObserverList observers_;
};

}  // namespace tictactoe
