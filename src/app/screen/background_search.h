#pragma once

#include <atomic>
#include <future>
#include <thread>
#include <utility>

#include "screen/search.h"
#include "session/session_observer.h"

namespace tictactoe {

/// Searches on a thread of its own. As an observer, it cancels the job when the position changes.
class BackgroundSearch final : public Search, public SessionObserver {
 public:
  /// `onReady` is called on that thread.
  explicit BackgroundSearch(std::function<void()> onReady) : onReady_(std::move(onReady)) {}
  ~BackgroundSearch() override { cancelled_ = true; }

  void start(const Position& position, Job job) override;
  void cancel() override;
  [[nodiscard]] bool isBusy() const override { return result_.valid(); }
  std::optional<Result> take() override;

  void onEvent(const Game& /*game*/, GameEvent /*event*/) override { cancel(); }
  void onSessionEvent(const SessionEvent& event) override;

  /// `limits`, made so that a job which keeps to them stops when it is cancelled.
  [[nodiscard]] SearchLimits cancellable(SearchLimits limits) const;

 private:
  std::function<void()> onReady_;
  std::atomic<bool> cancelled_ = false;
  std::future<Result> result_;
  std::jthread thread_;  ///< Last, so that it ends before the rest is destroyed.
};

}  // namespace tictactoe
