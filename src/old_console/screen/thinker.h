#pragma once

#include <functional>
#include <future>
#include <optional>
#include <thread>
#include <vector>

#include "old_console/bot_factory.h"
#include "tictactoe/bots/solver.h"

namespace tictactoe::inline old {

/// Searches while the screen goes on. A new request cancels the one before.
class Thinker {
 public:
  struct Thought {
    std::optional<Move> move{};
    std::vector<MoveVerdict> analysis{};
  };

  virtual ~Thinker() = default;

  virtual void findMove(const Position& position, std::string bot) = 0;
  virtual void analyse(const Position& position) = 0;
  virtual void cancel() = 0;

  /// The result, once, if it is ready. Rethrows whatever the search threw.
  virtual std::optional<Thought> take() = 0;
};

/// Thinks on a thread of its own, about a copy of the position.
class BackgroundThinker final : public Thinker {
 public:
  /// `onReady` is called on that thread.
  BackgroundThinker(BotFactory makeBot, SearchLimits limits, std::function<void()> onReady)
      : makeBot_(std::move(makeBot)), limits_(std::move(limits)), onReady_(std::move(onReady)) {}

  void findMove(const Position& position, std::string bot) override;
  void analyse(const Position& position) override;
  void cancel() override;
  std::optional<Thought> take() override;

 private:
  void start(const Position& position,
             std::function<Thought(const Position&, std::stop_token)> think);

  BotFactory makeBot_;
  SearchLimits limits_;
  std::function<void()> onReady_;
  std::future<Thought> result_;
  std::jthread thread_;  ///< Last, so that it ends before the rest is destroyed.
};

}  // namespace tictactoe::inline old
