#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "command.h"

inline constexpr const char* kUsage =
    "Usage: interview_game [N M] [PLAYER...]\n"
    "  N M     an N x N board with M in a row, where 2 <= M <= N <= 50. The default is 3 3.\n"
    "  PLAYER  human or bot, for each of two to four players. A lone bot plays against you.\n"
    "  --help  shows this text.\n"
    "Example: interview_game 5 4 human bot\n";

/// What the command line asks for.
struct Options {
  int size = 3;
  int winLength = 3;
  std::vector<std::string> playerKinds;
};

/// Throws `std::invalid_argument`, which says what is wrong.
inline Options parseOptions(const std::vector<std::string>& arguments) {
  Options options;
  std::vector<int> numbers;
  for (const std::string& argument : arguments) {
    if (const std::optional<int> number = numberIn(argument)) {
      numbers.push_back(*number);
    } else {
      options.playerKinds.push_back(argument);
    }
  }

  if (!numbers.empty()) {
    if (numbers.size() != 2) throw std::invalid_argument("give both N and M, or neither");
    options.size = numbers[0];
    options.winLength = numbers[1];
  }
  if (options.size < 2 || options.size > 50) throw std::invalid_argument("N must be from 2 to 50");
  if (options.winLength < 2 || options.winLength > options.size) {
    throw std::invalid_argument("M must be from 2 to N");
  }

  std::vector<std::string>& kinds = options.playerKinds;
  if (kinds.empty()) kinds = {"human", "human"};
  if (kinds.size() == 1 && kinds[0] == "bot") kinds = {"human", "bot"};
  if (kinds.size() < 2 || kinds.size() > 4) {
    throw std::invalid_argument("name two to four players, each human or bot");
  }
  return options;
}
