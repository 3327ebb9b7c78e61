#pragma once
#include <memory>

#include "game_observer.h"
#include "move_history.h"
#include "player.h"
#include "winning_strategy.h"

enum class GameStatus : char { InProgress, Won, Drawn };
enum class [[nodiscard]] MoveResult : char { Accepted, GameOver, OffBoard, Occupied, NoSuchMove };

/// The rules: whose turn it is, which moves are legal, and when the game ends. It prints nothing.
class Game {
 public:
  using Players = std::vector<std::unique_ptr<Player>>;

  /// Needs an empty board, two players and a strategy. The observers must outlive the game.
  Game(Board board, Players players, std::unique_ptr<WinningStrategy> strategy,
       std::vector<GameObserver*> observers)
      : board_(std::move(board)),
        players_(std::move(players)),
        strategy_(std::move(strategy)),
        observers_(std::move(observers)) {}

  /// A refused move changes nothing, not even the turn.
  MoveResult play(Cell cell) {
    if (status() != GameStatus::InProgress) return MoveResult::GameOver;
    if (!board_.contains(cell)) return MoveResult::OffBoard;
    if (board_.at(cell) != Mark::None) return MoveResult::Occupied;

    place(cell);
    history_.record(cell);
    notify();
    return MoveResult::Accepted;
  }

  /// Asks the current player for a move, and plays it.
  MoveResult playTurn() {
    if (status() != GameStatus::InProgress) return MoveResult::GameOver;
    const std::optional<Cell> cell = playerOfMove(board_.markCount()).chooseMove(board_);
    return cell ? play(*cell) : MoveResult::NoSuchMove;
  }

  MoveResult undo() { return jumpTo(history_.cursor() - 1); }
  MoveResult redo() { return jumpTo(history_.cursor() + 1); }
  MoveResult jumpTo(int moveCount) {
    if (moveCount < 0 || moveCount > history_.size()) return MoveResult::NoSuchMove;
    while (history_.cursor() > moveCount) remove(history_.undo());
    while (history_.cursor() < moveCount) place(history_.redo());
    notify();
    return MoveResult::Accepted;
  }

  void reset() {
    board_.clear();
    strategy_->reset();
    history_ = {};
    notify();
  }

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const MoveHistory& history() const { return history_; }
  [[nodiscard]] const Player& currentPlayer() const { return playerOfMove(board_.markCount()); }

  /// Derived, so that an undo cannot leave it stale. A win on the last cell is no draw.
  [[nodiscard]] GameStatus status() const {
    if (history_.cursor() == 0) return GameStatus::InProgress;
    if (strategy_->completesLine(board_, history_.lastMove())) return GameStatus::Won;
    return board_.isFull() ? GameStatus::Drawn : GameStatus::InProgress;
  }

  /// Null and empty unless the game is won. Only the last move can have won it.
  [[nodiscard]] const Player* winner() const {
    return status() == GameStatus::Won ? &playerOfMove(board_.markCount() - 1) : nullptr;
  }
  [[nodiscard]] std::set<Cell> winningCells() const {
    if (status() != GameStatus::Won) return {};
    return strategy_->winningCells(board_, history_.lastMove());
  }

 private:
  [[nodiscard]] Player& playerOfMove(int index) const { return *players_[index % players_.size()]; }

  void place(Cell cell) {
    board_.set(cell, currentPlayer().mark());
    strategy_->onPlaced(cell, board_.at(cell));
  }
  void remove(Cell cell) {
    strategy_->onRemoved(cell, board_.at(cell));
    board_.set(cell, Mark::None);
  }

  void notify() const {
    for (GameObserver* observer : observers_) observer->onEvent(*this);
  }

  Board board_;
  Players players_;
  std::unique_ptr<WinningStrategy> strategy_;
  std::vector<GameObserver*> observers_;
  MoveHistory history_;
};
