#pragma once

// "The two players are on two threads, or on two devices."
//
// `Game` stays single-threaded, and one lock goes around it. A move names its player, so the game
// itself refuses one that comes out of turn.

#include <condition_variable>
#include <mutex>

#include "../complete/src/game.h"

/// A game that any thread may use. Its observers are called under the lock, and must not call back.
class SharedGame {
 public:
  explicit SharedGame(Game game) : game_(std::move(game)) {}

  /// The checks and the move happen under one lock, or two threads could both pass the checks.
  MoveResult play(Move move) {
    const std::scoped_lock lock(mutex_);
    const MoveResult result = game_.play(move);
    changed_.notify_all();
    return result;
  }

  /// Sleeps until `mark` is to move. It returns a copy, so that a player can think without holding
  /// the lock. It returns nothing once the game is over, or somebody has left.
  std::optional<Game> waitForTurn(Mark mark) {
    std::unique_lock lock(mutex_);
    while (isOpen() && game_.currentPlayer().mark() != mark) changed_.wait(lock);
    if (!isOpen()) return std::nullopt;
    return game_.trialCopy();
  }

  /// Wakes the other players, who would otherwise wait for ever.
  void leave() {
    const std::scoped_lock lock(mutex_);
    hasSomebodyLeft_ = true;
    changed_.notify_all();
  }

  Game snapshot() const {
    const std::scoped_lock lock(mutex_);
    return game_.trialCopy();
  }

 private:
  bool isOpen() const { return !hasSomebodyLeft_ && game_.status() == GameStatus::InProgress; }

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  Game game_;
  bool hasSomebodyLeft_ = false;
};

/// What each player's thread runs. It returns when the game is over, or a player stops moving.
inline void takeTurns(SharedGame& shared, Player& player) {
  while (const std::optional<Game> position = shared.waitForTurn(player.mark())) {
    const std::optional<Coord> coord = player.chooseMove(*position);
    if (!coord) break;
    const MoveResult result = shared.play({player.mark(), *coord});
    if (result != MoveResult::Accepted) player.onRefused(result);
  }
  shared.leave();
}
