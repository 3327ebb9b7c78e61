#pragma once

#include <functional>
#include <optional>

#include "session/analysis.h"

namespace tictactoe {

/// Runs one slow job at a time, while the screen goes on.
class Search {
 public:
  struct Result {
    std::optional<Move> move{};
    std::optional<Analysis> analysis{};
  };
  using Job = std::function<Result(const Position& position)>;

  virtual ~Search() = default;

  /// Cancels the job before it. `job` gets a copy of the position.
  virtual void start(const Position& position, Job job) = 0;

  /// Returns once the job has stopped, and drops its result.
  virtual void cancel() = 0;

  /// From `start` until `cancel`, or until the result is taken.
  [[nodiscard]] virtual bool isBusy() const = 0;

  /// The result, once, if it is ready. Rethrows whatever the job threw.
  virtual std::optional<Result> take() = 0;
};

}  // namespace tictactoe
