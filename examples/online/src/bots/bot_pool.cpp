#include "bots/bot_pool.h"

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <tictactoe/core/line_scan_strategy.h>

#include <random>

namespace tictactoe::online {

using namespace std::chrono_literals;

void BotPool::think(BotLevel level, const Position& position, std::stop_token stop,
                    OnAnswer onAnswer) {
  const auto copy = std::make_shared<Position>(position, std::make_unique<LineScanStrategy>());
  const Seconds deadline = steadyTime() + 500ms;
  boost::asio::post(threads_, [=, this] {
    const Seconds time = std::max<Seconds>(deadline - steadyTime(), 10ms);
    const SearchLimits limits{.time = time, .memoryMiB = 16, .stop = stop};
    try {
      const auto bot = makeBot(level, "computer", std::random_device{}(), limits);
      const std::optional<Move> move = bot->chooseMove(*copy);
      boost::asio::post(loop_, [=, this] { deliver(move, stop, onAnswer); });
    } catch (const std::exception& error) {  // Or it would end the server, and every other game.
      boost::asio::post(loop_, [=, this, cause = std::string(error.what())] {
        log_.error("The computer could not choose a move: {}", cause);
        deliver(std::nullopt, stop, onAnswer);
      });
    }
  });
}

void BotPool::deliver(std::optional<Move> move, const std::stop_token& stop,
                      const OnAnswer& onAnswer) {
  try {
    if (!stop.stop_requested()) onAnswer(move);
  } catch (const std::exception& error) {
    log_.error("The computer's move will be tried again: {}", error.what());
    const auto pause = std::make_shared<boost::asio::steady_timer>(loop_, 1s);
    pause->async_wait([pause, move, stop, onAnswer, this](auto) { deliver(move, stop, onAnswer); });
  }
}

}  // namespace tictactoe::online
