#include "screen/background_search.h"

#include "tictactoe/core/line_scan_strategy.h"

namespace tictactoe {

void BackgroundSearch::start(const Position& position, Job job) {
  cancel();
  std::packaged_task<Result(const Position&)> task(std::move(job));
  result_ = task.get_future();
  Position copy(position, std::make_unique<LineScanStrategy>());
  thread_ = std::jthread([this, task = std::move(task), copy = std::move(copy)]() mutable {
    task(copy);
    onReady_();
  });
}

void BackgroundSearch::cancel() {
  cancelled_ = true;
  if (thread_.joinable()) thread_.join();
  cancelled_ = false;
  result_ = {};
}

std::optional<Search::Result> BackgroundSearch::take() {
  if (!isBusy() || result_.wait_for(Seconds(0)) != std::future_status::ready) return std::nullopt;
  return result_.get();
}

void BackgroundSearch::onSessionEvent(const SessionEvent& event) {
  if (event.replacesGame() || event.kind == SessionEvent::Kind::PlayersChanged) cancel();
}

SearchLimits BackgroundSearch::cancellable(SearchLimits limits) const {
  limits.isCancelled = [this, other = limits.isCancelled] {
    return cancelled_ || (other && other());
  };
  return limits;
}

}  // namespace tictactoe
