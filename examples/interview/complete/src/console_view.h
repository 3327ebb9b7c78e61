#pragma once
#include <ostream>

#include "game.h"

/// Draws the board after each change. A star marks each winning cell.
class ConsoleView final : public GameObserver {
 public:
  explicit ConsoleView(std::ostream& out) : out_(out) {}

  void onEvent(const Game& game) override {
    const GameStatus status = game.status();
    const std::set<Cell> winning = game.winningCells();
    for (int row = 0; row < game.board().rows(); ++row) {
      for (int col = 0; col < game.board().cols(); ++col) {
        const Cell cell{row, col};
        out_ << (winning.contains(cell) ? '*' : ' ') << static_cast<char>(game.board().at(cell));
      }
      out_ << '\n';
    }
    if (status == GameStatus::InProgress) {
      out_ << game.currentPlayer().name() << " to move\n";
    }
    if (status == GameStatus::Won) out_ << "Winner: " << game.winner()->name() << '\n';
    if (status == GameStatus::Drawn) out_ << "Draw\n";
  }

 private:
  std::ostream& out_;
};
