#pragma once

#include <memory>
#include <vector>

#include "tictactoe/core/move_history.h"
#include "tictactoe/core/observer_list.h"
#include "tictactoe/core/position.h"

namespace tictactoe {

/// The checked front door: it validates a command, records it, and tells the observers.
///
/// A refused command changes nothing and reaches no observer. The position always equals a fresh
/// replay of the moves before the history's cursor. A game owns no players (see `Match`), and is
/// for one thread at a time.
class Game {
 public:
  Game(std::shared_ptr<const Rules> rules, std::unique_ptr<WinningStrategy> strategy);

  /// Makes a move for the seat whose turn it is, and drops any undone moves.
  MoveResult play(Move move);

  /// The same with the seat's own mark. Not allowed where the seat has several to choose from.
  MoveResult play(Coord coord);

  /// These three keep every move, and also work on a finished game.
  MoveResult undo();
  MoveResult redo();
  MoveResult jumpTo(int ply);

  /// Empties the board and the history.
  MoveResult reset();

  Subscription subscribe(GameObserver& observer) { return observers_.add(observer); }

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const MoveHistory& history() const { return history_; }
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
  ObserverList observers_;
};

}  // namespace tictactoe
