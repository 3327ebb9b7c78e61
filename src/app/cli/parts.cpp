#include "cli/parts.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "storage/game_setup.h"
#include "text/text.h"
#include "tictactoe/bots/bots.h"
#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/core/sum_array_strategy.h"

namespace tictactoe {
namespace {

struct BuiltInBot {
  const char* name;
  BotLevel level;
};

constexpr std::array<BuiltInBot, 4> kBuiltInBots{{{"random", BotLevel::Random},
                                                  {"easy", BotLevel::Easy},
                                                  {"medium", BotLevel::Medium},
                                                  {"hard", BotLevel::Hard}}};

template <typename Make>
void addTo(std::map<std::string, Make>& parts, const std::map<std::string, Make>& added) {
  for (const auto& [name, make] : added) {
    const bool isWord =
        !name.empty() && name.find_first_of(", ") == std::string::npos && !wholeNumber(name);
    if (!make || !isWord || lowerCase(name) == Participant::kHuman) {
      throw std::invalid_argument("the extension " + inQuotes(name) +
                                  " needs a factory, and one word other than human as its name");
    }
    parts[lowerCase(name)] = make;
  }
}

}  // namespace

Extensions allParts(const Extensions& extensions) {
  Extensions parts;
  for (const BuiltInBot& bot : kBuiltInBots) {
    parts.players[bot.name] = std::bind_front(makeBot, bot.level);
  }
  parts.strategies["line-scan"] = [] { return std::make_unique<LineScanStrategy>(); };
  parts.strategies["sum-array"] = [] { return std::make_unique<SumArrayStrategy>(); };

  addTo(parts.players, extensions.players);
  addTo(parts.strategies, extensions.strategies);
  addTo(parts.observers, extensions.observers);
  return parts;
}

Observers makeObservers(const Extensions& parts, const std::vector<std::string>& names) {
  Observers observers;
  for (const std::string& name : names) observers.push_back(parts.observers.at(name)());
  return observers;
}

std::vector<std::string> playerKindsIn(const Extensions& parts) {
  std::vector<std::string> kinds{Participant::kHuman};
  for (const BuiltInBot& bot : kBuiltInBots) kinds.emplace_back(bot.name);
  for (const auto& [name, make] : parts.players) {
    if (std::ranges::count(kinds, name) == 0) kinds.push_back(name);
  }
  return kinds;
}

}  // namespace tictactoe
