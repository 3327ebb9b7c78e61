#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "judge/test_case.h"
#include "storage/game_setup.h"

namespace tictactoe {

enum class Subcommand : std::uint8_t { Play, Run, Variants, Hint, Solve, Count, Match, Judge };

/// The command line, checked as far as it can be without a game.
struct Options {
  Subcommand subcommand = Subcommand::Play;
  bool json = false;

  std::optional<std::string> variant;
  Choices choices;
  std::vector<std::string> kinds;
  std::vector<std::string> names;
  bool sumArray = false;
  std::optional<std::string> moves;
  std::optional<std::string> load;
  std::optional<std::string> save;
  bool resume = false;
  bool plain = false;
  std::optional<std::string> script;

  double think = 1;
  double time = 60;
  int memoryMiB = 256;
  std::optional<std::uint64_t> seed;
  bool all = false;
  std::optional<int> depth;
  bool positions = false;
  int games = 10;

  JudgeLevel level = JudgeLevel::Basic;
  bool describe = false;
  double timeout = 10;
  std::vector<std::string> program;

  std::optional<std::string> logLevel;
  std::optional<std::string> logFile;
};

/// Returns nothing after writing the help or the version to `out`. Throws `InputError`.
std::optional<Options> parseOptions(std::span<const char* const> arguments, std::ostream& out);

}  // namespace tictactoe
