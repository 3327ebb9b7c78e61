#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/thread_pool.hpp>
#include <spdlog/logger.h>

#include <thread>

#include "rooms/bot_runner.h"

namespace tictactoe::online {

/// Runs bots on threads of their own. A bot's time counts from the request, so when many wait they
/// think less, and the queue stays short.
class BotPool final : public BotRunner {
 public:
  /// A bot may think for `turnTime`. A quicker one waits as long, so that the eye can follow it.
  BotPool(boost::asio::io_context& loop, spdlog::logger& log, Seconds turnTime)
      : loop_(loop), log_(log), turnTime_(turnTime) {}

  void think(BotLevel level, const Position& position, std::stop_token stop,
             OnAnswer onAnswer) noexcept override;

 private:
  void fail(const std::string& cause, const std::stop_token& stop, const OnAnswer& onAnswer);
  void deliverAt(Seconds time, std::optional<Move> move, const std::stop_token& stop,
                 const OnAnswer& onAnswer);

  boost::asio::io_context& loop_;
  spdlog::logger& log_;
  Seconds turnTime_;
  /// The hard bot uses two cores. Where there are four or more, two are left for everything else.
  boost::asio::thread_pool threads_{std::max(std::thread::hardware_concurrency() / 2, 2U) - 1};
};

}  // namespace tictactoe::online
