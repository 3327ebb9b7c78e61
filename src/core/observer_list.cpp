#include "tictactoe/core/observer_list.h"

#include <exception>

namespace tictactoe {

Subscription ObserverList::add(GameObserver& observer) {
  if (!notifying_) std::erase_if(entries_, [](const auto& entry) { return entry.expired(); });
  auto entry = std::make_shared<Subscription::Entry>(Subscription::Entry{&observer});
  entries_.push_back(entry);
  return Subscription(std::move(entry));
}

void ObserverList::notify(const Game& game, GameEvent event) {
  std::exception_ptr firstFailure;
  notifying_ = true;
  // By index, because a callback may subscribe and so move the entries.
  const std::size_t count = entries_.size();
  for (std::size_t i = 0; i < count; ++i) {
    try {
      if (const auto entry = entries_[i].lock()) entry->observer->onEvent(game, event);
    } catch (...) {
      if (!firstFailure) firstFailure = std::current_exception();
    }
  }
  notifying_ = false;
  if (firstFailure) std::rethrow_exception(firstFailure);
}

}  // namespace tictactoe
