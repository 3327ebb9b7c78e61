#pragma once

#include <spdlog/logger.h>

#include <map>
#include <random>
#include <string>

#include "session/timed_player.h"
#include "storage/game_setup.h"
#include "tictactoe/cli/command_line.h"

namespace tictactoe {

/// Makes bots by the name of their kind. Each gets the next seed, and logs its thinking time.
class BotFactory {
 public:
  BotFactory(const std::map<std::string, Extensions::MakePlayer>& kinds, std::uint64_t seed,
             spdlog::logger& logger)
      : kinds_(kinds), seeds_(seed), logger_(logger) {}

  std::unique_ptr<Player> make(const Participant& player, const SearchLimits& limits) {
    const std::string& name = player.name.empty() ? player.kind : player.name;
    return std::make_unique<TimedPlayer>(kinds_.at(player.kind)(name, seeds_(), limits), logger_,
                                         limits.clock);
  }

 private:
  const std::map<std::string, Extensions::MakePlayer>& kinds_;
  std::mt19937_64 seeds_;
  spdlog::logger& logger_;
};

}  // namespace tictactoe
