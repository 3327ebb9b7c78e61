#pragma once
#include "player.h"

/// A person. The console puts the cell that they typed into `typed`, and this player takes it.
class HumanPlayer final : public Player {
 public:
  HumanPlayer(std::string name, Mark mark, std::optional<Cell>& typed)
      : Player(std::move(name), mark), typed_(typed) {}

  std::optional<Cell> chooseMove(const Board& /*board*/) override {
    return std::exchange(typed_, {});
  }

 private:
  std::optional<Cell>& typed_;
};

/// Takes the first empty cell. A cleverer bot is one more subclass, and `Game` does not change.
class SimpleBot final : public Player {
 public:
  using Player::Player;

  [[nodiscard]] bool isBot() const override { return true; }
  std::optional<Cell> chooseMove(const Board& board) override {
    for (int index = 0; index < board.rows() * board.cols(); ++index) {
      const Cell cell{index / board.cols(), index % board.cols()};
      if (board.at(cell) == Mark::None) return cell;
    }
    return std::nullopt;
  }
};
