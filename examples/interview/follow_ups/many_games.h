#pragma once

// "Host many games at once."
//
// Each game has a lock of its own, so games never wait for each other. The host's lock guards only
// the map, and is never held during a move.

#include <map>

#include "two_threads.h"

enum class GameId : int {};

class GameHost {
 public:
  GameId open(Game game) {
    const std::scoped_lock lock(mutex_);
    const GameId id{nextId_};
    ++nextId_;
    games_.emplace(id, std::make_shared<SharedGame>(std::move(game)));
    return id;
  }

  /// Null if there is no such game. The pointer keeps the game alive, even if it is closed now.
  std::shared_ptr<SharedGame> find(GameId id) const {
    const std::scoped_lock lock(mutex_);
    if (!games_.contains(id)) return nullptr;
    return games_.at(id);
  }

  void close(GameId id) {
    const std::scoped_lock lock(mutex_);
    games_.erase(id);
  }

 private:
  mutable std::mutex mutex_;
  std::map<GameId, std::shared_ptr<SharedGame>> games_;
  int nextId_ = 0;
};
