#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "tictactoe/core/game_observer.h"

namespace tictactoe {

/// Keeps an observer subscribed for as long as it lives, so it must not outlive that observer.
///
/// It is safe to drop at any time: inside a callback, or after the game is gone.
class [[nodiscard]] Subscription {
 public:
  Subscription() = default;
  Subscription(Subscription&&) = default;
  Subscription& operator=(Subscription&&) = default;

 private:
  friend class ObserverList;

  struct Entry {
    GameObserver* observer;
  };

  explicit Subscription(std::shared_ptr<Entry> entry) : entry_(std::move(entry)) {}

  std::shared_ptr<Entry> entry_;
};

/// A game's observers. It notifies them in the way that `GameObserver` describes.
///
/// A subscription owns its entry, and the list holds a weak pointer to it. So either may be
/// destroyed first.
class ObserverList {
 public:
  /// An observer added during a callback hears the events after the current one.
  Subscription add(GameObserver& observer);

  void notify(const Game& game, GameEvent event);

  [[nodiscard]] bool isNotifying() const { return notifying_; }

 private:
  std::vector<std::weak_ptr<Subscription::Entry>> entries_;
  bool notifying_ = false;
};

}  // namespace tictactoe
