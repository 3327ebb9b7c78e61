#pragma once

#include <ostream>

#include "game.h"

/// Draws the board after each change. A star marks each winning cell.
class BoardView final : public GameObserver {
 public:
  explicit BoardView(std::ostream& out) : out_(out) {}

  void onEvent(const Game& game, GameEvent /*event*/) override { draw(game); }

  /// Call it yourself to show a game before its first move.
  void draw(const Game& game) const {
    drawCells(game);
    drawStatus(game);
  }

 private:
  void drawCells(const Game& game) const {
    const Board& board = game.board();
    const std::set<Coord> winningCells = game.winningCells();
    for (int row = 0; row < board.rows(); ++row) {
      for (int col = 0; col < board.cols(); ++col) {
        const Coord coord{row, col};
        out_ << (winningCells.contains(coord) ? '*' : ' ') << symbolOf(board.at(coord));
      }
      out_ << '\n';
    }
  }

  void drawStatus(const Game& game) const {
    switch (game.status()) {
      case GameStatus::InProgress:
        out_ << game.currentPlayer().name() << " to move\n";
        break;
      case GameStatus::Won:
        out_ << "Winner: " << game.winner()->name() << '\n';
        break;
      case GameStatus::Drawn:
        out_ << "Draw\n";
        break;
    }
  }

  std::ostream& out_;
};
