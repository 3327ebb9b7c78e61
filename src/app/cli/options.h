#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "judge/test_case.h"
#include "tictactoe/bots/search_limits.h"
#include "tictactoe/bots/tree_count.h"

namespace tictactoe {

/// The game that a command starts from.
struct GameOptions {
  std::optional<std::string> variant{};
  Choices choices{};
  std::vector<std::string> kinds{};
  std::vector<std::string> names{};
  std::optional<std::string> moves{};
  std::optional<std::string> load{};
  std::optional<std::string> board{};
  std::optional<int> origin{};
  std::vector<std::string> variantOptions{};  ///< Each as typed: `keep=4`.
};

struct PlayOptions {
  bool plain = false;
  bool resume = false;
  std::optional<std::string> save{};
  std::string programName = "tictactoe";  ///< As it was called.
};

struct RunOptions {
  std::string script = "-";
  std::optional<std::string> save{};
  bool isOriginGiven = false;
};

struct VariantsOptions {};
struct HintOptions {};

struct SolveOptions {
  bool all = false;
  double time = 60;
};

struct MatchOptions {
  int games = 10;
};

struct JudgeOptions {
  JudgeLevel level = JudgeLevel::Basic;
  bool describe = false;
  std::optional<std::string> starter{};
  double timeout = 10;
  std::vector<std::string> program{};
};

struct LogOptions {
  std::optional<std::string> level{};
  std::optional<std::string> file{};
};

/// The command line, checked as far as it can be without a game.
struct Options {
  std::variant<PlayOptions, RunOptions, VariantsOptions, HintOptions, SolveOptions, CountRequest,
               MatchOptions, JudgeOptions>
      command;
  bool json = false;
  GameOptions game;
  LogOptions log;

  std::string strategy = "line-scan";
  std::vector<std::string> observers;
  double think = 1;
  int memoryMiB = 256;
  std::optional<std::uint64_t> seed;

  [[nodiscard]] SearchLimits limits() const {
    return {.time = Seconds(think), .memoryMiB = static_cast<std::size_t>(memoryMiB)};
  }
};

}  // namespace tictactoe
