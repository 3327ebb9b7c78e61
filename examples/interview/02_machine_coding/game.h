#pragma once

#include <memory>
#include <set>

#include "player.h"
#include "winning_strategy.h"

enum class GameStatus { InProgress, Won, Drawn };
enum class [[nodiscard]] MoveResult { Accepted, GameOver, OffBoard, Occupied };

/// The rules: whose turn it is, which moves are legal, and when the game ends. It prints nothing.
class Game {
 public:
  Game(Board board, std::vector<Player> players, std::unique_ptr<WinningStrategy> strategy)
      : board_(std::move(board)), players_(std::move(players)), strategy_(std::move(strategy)) {
    if (board_.markCount() > 0) throw std::invalid_argument("the board must be empty");
    std::set<Mark> marks;
    for (const Player& player : players_) marks.insert(player.mark());
    if (marks.size() < 2 || marks.size() < players_.size()) {
      throw std::invalid_argument("a game needs two or more players, with different marks");
    }
    strategy_->start(board_);
  }

  /// A refused move changes nothing, not even the turn.
  MoveResult play(Coord coord) {
    if (status_ != GameStatus::InProgress) return MoveResult::GameOver;
    if (!board_.contains(coord)) return MoveResult::OffBoard;
    if (!board_.isEmpty(coord)) return MoveResult::Occupied;

    const Mark mark = currentPlayer().mark();
    strategy_->onPlaced(coord, mark);  // It may throw, so the board comes after it.
    board_.set(coord, mark);
    if (strategy_->completesLine(board_, coord)) {  // First: a win on the last cell is no draw.
      status_ = GameStatus::Won;
    } else if (board_.isFull()) {
      status_ = GameStatus::Drawn;
    }
    return MoveResult::Accepted;
  }

  void reset() {
    board_.clear();
    strategy_->start(board_);
    status_ = GameStatus::InProgress;
  }

  const Board& board() const { return board_; }
  GameStatus status() const { return status_; }

  /// The turn follows from the number of marks, so it cannot get out of step with the board.
  const Player& currentPlayer() const { return playerOfMove(board_.markCount()); }

  /// Null unless the game is won. Only the player who moved last can have won.
  const Player* winner() const {
    if (status_ != GameStatus::Won) return nullptr;
    return &playerOfMove(board_.markCount() - 1);
  }

 private:
  const Player& playerOfMove(int index) const { return players_[index % players_.size()]; }

  Board board_;
  std::vector<Player> players_;
  std::unique_ptr<WinningStrategy> strategy_;
  GameStatus status_ = GameStatus::InProgress;
};
