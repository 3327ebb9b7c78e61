#pragma once

// One player, one strategy and one observer of our own. main.cpp gives each a name.

#include <tictactoe/core/game.h>
#include <tictactoe/core/player.h>
#include <tictactoe/core/run.h>

#include <iostream>
#include <string>
#include <utility>
#include <vector>

/// Always plays the first legal move.
class FirstMovePlayer final : public tictactoe::Player {
 public:
  explicit FirstMovePlayer(std::string name) : name_(std::move(name)) {}

  [[nodiscard]] std::string name() const override { return name_; }

  std::optional<tictactoe::Move> chooseMove(const tictactoe::Position& position) override {
    std::vector<tictactoe::Move> moves;
    position.legalMoves(moves);
    return moves.empty() ? std::nullopt : std::optional(moves.front());
  }

 private:
  std::string name_;
};

/// Measures the whole run of equal marks through the last move, in each direction.
class RunLengthStrategy final : public tictactoe::WinningStrategy {
 public:
  void start(const tictactoe::Geometry& geometry) override { geometry_ = &geometry; }

  [[nodiscard]] bool completesLine(const tictactoe::Board& board,
                                   tictactoe::Cell cell) const override {
    for (int axis = 0; axis < geometry_->axisCount(); ++axis) {
      if (runThrough(*geometry_, board, cell, axis).length >= geometry_->winLength()) return true;
    }
    return false;
  }

 private:
  const tictactoe::Geometry* geometry_ = nullptr;
};

/// Rings the terminal's bell when a game ends.
class BellObserver final : public tictactoe::GameObserver {
 public:
  void onEvent(const tictactoe::Game& game, tictactoe::GameEvent event) override {
    if (event == tictactoe::GameEvent::Played && game.outcome().isOver()) std::cerr << '\a';
  }
};
