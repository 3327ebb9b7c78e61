#pragma once

// "The two players are on two threads, or on two devices."
//
// `Game` stays single-threaded, and one lock goes around it. A move names its player, so the game
// itself refuses one that comes out of turn.

#include <condition_variable>
#include <functional>
#include <mutex>
#include <tuple>

#include "../complete/src/game.h"

/// A game that any thread may use. Its observers are called under the lock, and must not call back.
class SharedGame {
 public:
  explicit SharedGame(Game game) : game_(std::move(game)) {}

  /// Runs any command, such as `&Game::undo`. Its checks and its change happen under one lock, or
  /// two threads could both pass the checks.
  template <typename Command>
  auto run(const Command& command) {
    const std::scoped_lock lock(mutex_);
    changed_.notify_all();  // First, as an observer may throw. Nobody wakes until the lock is free.
    return std::invoke(command, game_);
  }

  MoveResult play(Move move) {
    return run([move](Game& game) { return game.play(move); });
  }

  /// Sleeps until `mark` is to move. It returns a copy, so that a player can think without holding
  /// the lock. It returns nothing once the game is over or closed.
  std::optional<Game> waitForTurn(Mark mark) {
    std::unique_lock lock(mutex_);
    while (isOpen() && game_.currentPlayer().mark() != mark) changed_.wait(lock);
    if (!isOpen()) return std::nullopt;
    return game_.trialCopy();
  }

  /// Wakes the players, who would otherwise wait for ever for one who has stopped.
  void close() {
    const std::scoped_lock lock(mutex_);
    isClosed_ = true;
    changed_.notify_all();
  }

  Game snapshot() const {
    const std::scoped_lock lock(mutex_);
    return game_.trialCopy();
  }

 private:
  bool isOpen() const { return !isClosed_ && game_.status() == GameStatus::InProgress; }

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  Game game_;
  bool isClosed_ = false;
};

/// What each player's thread runs. It returns when the game is over, or a player stops moving.
inline void takeTurns(SharedGame& shared, Player& player) {
  while (std::optional<Game> position = shared.waitForTurn(player.mark())) {
    const std::optional<Move> move = player.chooseMove(*position);
    if (!move) {
      shared.close();
      return;
    }

    // The player answers for the position that they saw. If another thread has changed the game
    // since, and it refuses the move, they are simply asked again.
    const MoveResult result = position->play(*move);
    if (result == MoveResult::Accepted) {
      std::ignore = shared.play(*move);
    } else {
      player.onRefused(result);
    }
  }
}
