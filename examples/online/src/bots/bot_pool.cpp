#include "bots/bot_pool.h"

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <tictactoe/core/line_scan_strategy.h>

#include <random>

namespace tictactoe::online {

using namespace std::chrono_literals;

void BotPool::think(BotLevel level, const Position& position, std::stop_token stop,
                    OnAnswer onAnswer) noexcept try {
  const auto copy = std::make_shared<Position>(position, std::make_unique<LineScanStrategy>());
  const Seconds deadline = steadyTime() + turnTime_;
  boost::asio::post(threads_, [=, this] {
    const Seconds time = std::max<Seconds>(deadline - steadyTime(), 10ms);
    const SearchLimits limits{.time = time, .memoryMiB = 16, .stop = stop};
    try {
      const auto bot = makeBot(level, "computer", std::random_device{}(), limits);
      const std::optional<Move> move = bot->chooseMove(*copy);
      boost::asio::post(loop_, [=, this] { deliverAt(deadline, move, stop, onAnswer); });
    } catch (const std::exception& error) {  // Or it would end the server, and every other game.
      fail(error.what(), stop, onAnswer);
    }
  });
} catch (const std::exception& error) {
  fail(error.what(), stop, onAnswer);
}

/// Any thread may call it.
void BotPool::fail(const std::string& cause, const std::stop_token& stop,
                   const OnAnswer& onAnswer) {
  boost::asio::post(loop_, [=, this] {
    log_.error("The computer could not choose a move: {}", cause);
    deliverAt(steadyTime(), std::nullopt, stop, onAnswer);
  });
}

void BotPool::deliverAt(Seconds time, std::optional<Move> move, const std::stop_token& stop,
                        const OnAnswer& onAnswer) {
  const auto wait = std::chrono::ceil<std::chrono::milliseconds>(time - steadyTime());
  const auto timer = std::make_shared<boost::asio::steady_timer>(loop_, wait);
  timer->async_wait([timer, move, stop, onAnswer, this](auto) {
    try {
      if (!stop.stop_requested()) onAnswer(move);
    } catch (const std::exception& error) {
      log_.error("The computer's move will be tried again: {}", error.what());
      deliverAt(steadyTime() + 1s, move, stop, onAnswer);
    }
  });
}

}  // namespace tictactoe::online
