#include "old_console/screen/thinker.h"

#include "tictactoe/core/line_scan_strategy.h"

namespace tictactoe::inline old {

void BackgroundThinker::findMove(const Position& position, std::string bot) {
  start(position, [this, bot](const Position& copy, std::stop_token stop) {
    return Thought{.move = makeBot_(bot, std::move(stop))->chooseMove(copy)};
  });
}

void BackgroundThinker::analyse(const Position& position) {
  start(position, [this](const Position& copy, std::stop_token stop) {
    SearchLimits limits = limits_;
    limits.stop = std::move(stop);
    return Thought{.analysis = solveAll(copy, limits).moves};
  });
}

void BackgroundThinker::cancel() {
  thread_ = {};
  result_ = {};
}

std::optional<Thinker::Thought> BackgroundThinker::take() {
  if (!result_.valid() || result_.wait_for(Seconds(0)) != std::future_status::ready) {
    return std::nullopt;
  }
  return result_.get();
}

void BackgroundThinker::start(const Position& position,
                              std::function<Thought(const Position&, std::stop_token)> think) {
  cancel();
  std::packaged_task<Thought(const Position&, std::stop_token)> task(std::move(think));
  result_ = task.get_future();
  Position copy(position, std::make_unique<LineScanStrategy>());
  thread_ = std::jthread(
      [this, task = std::move(task), copy = std::move(copy)](const std::stop_token& stop) mutable {
        task(copy, stop);
        onReady_();
      });
}

}  // namespace tictactoe::inline old
