#pragma once

#include <spdlog/logger.h>

#include <memory>
#include <utility>

#include "text/text.h"
#include "tictactoe/bots/search_limits.h"
#include "tictactoe/core/player.h"

namespace tictactoe {

/// A decorator that logs, at debug level, how long a player took for each move.
class TimedPlayer final : public Player {
 public:
  TimedPlayer(std::unique_ptr<Player> inner, spdlog::logger& logger, Clock clock)
      : inner_(std::move(inner)), logger_(logger), clock_(std::move(clock)) {}

  [[nodiscard]] std::string name() const override { return inner_->name(); }
  void onRefused(Move move, MoveResult reason) override { inner_->onRefused(move, reason); }

  std::optional<Move> chooseMove(const Position& position) override {
    const Seconds start = clock_();
    const std::optional<Move> move = inner_->chooseMove(position);
    if (move && logger_.should_log(spdlog::level::debug)) {
      logger_.debug("{} thought for {:.3f} s", printable(name()), (clock_() - start).count());
    }
    return move;
  }

 private:
  std::unique_ptr<Player> inner_;
  spdlog::logger& logger_;
  Clock clock_;
};

}  // namespace tictactoe
