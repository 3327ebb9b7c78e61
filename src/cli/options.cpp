#include "cli/options.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>
#include <filesystem>
#include <functional>
#include <limits>

#include "old_console/wording.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

/// Adds an option whose text `read` must turn into a value, or refuse with `InputError`. Numbers
/// are read this way too, because the library would take `010` for eight.
CLI::Option* addOption(CLI::App& app, const std::string& name, const std::string& type,
                       const std::string& help,
                       const std::function<void(const std::string&)>& read) {
  const auto readAndName = [name, read](const std::string& text) {
    try {
      read(text);
    } catch (const InputError& error) {
      throw InputError(name + ": " + error.what());
    }
  };
  return app.add_option_function<std::string>(name, readAndName, help)->type_name(type);
}

int numberIn(const std::string& text, int least = std::numeric_limits<int>::min(),
             int most = std::numeric_limits<int>::max()) {
  const std::optional<int> number = wholeNumber(trimmed(text));
  if (!number) throw InputError(inQuotes(text) + " is not a whole number");
  if (*number < least || *number > most) {
    throw InputError(fmt::format("it must be from {} to {}", least, most));
  }
  return *number;
}

template <typename Number>
std::optional<Number> parsed(std::string_view text) {
  Number number{};
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

void addSeconds(CLI::App& app, const std::string& name, double& seconds, const std::string& help) {
  addOption(
      app, name, "SECONDS", fmt::format("{} (default {})", help, seconds),
      [&seconds](const std::string& text) {
        seconds = parsed<double>(text).value_or(0);
        if (!std::isfinite(seconds) || seconds <= 0) {
          throw InputError(inQuotes(text) + " is not a number of seconds above 0, such as 0.5");
        }
      });
}

template <std::size_t Count>
std::size_t choiceOf(const std::string& text, const std::array<std::string_view, Count>& choices) {
  const auto* const found = std::ranges::find(choices, lowerCase(text));
  if (found == choices.end()) {
    throw InputError(fmt::format("{} is not one of {}", inQuotes(text), fmt::join(choices, ", ")));
  }
  return found - choices.begin();
}

void addText(CLI::App& app, const std::string& name, const std::string& type,
             std::optional<std::string>& value, const std::string& help) {
  addOption(app, name, type, help, [&value, type](const std::string& text) {
    if (text.empty() && type == "FILE") throw InputError("the file name is empty");
    value = text;
  });
}

std::string playerKindNamed(const std::string& text) {
  constexpr std::array<std::string_view, 5> kKinds{"human", "random", "easy", "medium", "hard"};
  return std::string(kKinds[choiceOf(std::string(trimmed(text)), kKinds)]);
}

void readPlayers(const std::string& text, Options& options) {
  options.choices.seats = wholeNumber(text);
  if (options.choices.seats) return;
  for (const std::string& kind : split(text, ',')) options.kinds.push_back(playerKindNamed(kind));
  options.choices.seats = static_cast<int>(options.kinds.size());
}

void readNames(const std::string& text, Options& options) {
  for (const std::string& name : split(text, ',')) {
    if (name.size() > Participant::kLongestName / 3) {
      throw InputError(inQuotes(name) + " is too long");
    }
    options.names.emplace_back(trimmed(name));
  }
}

void addSeed(CLI::App& app, Options& options) {
  addOption(app, "--seed", "N", "The seed for random choices", [&](const std::string& text) {
    options.seed = parsed<std::uint64_t>(text);
    if (!options.seed) {
      throw InputError(inQuotes(text) + " is not a whole number from 0 to 2^64 - 1");
    }
  });
}

void addLogOptions(CLI::App& app, Options& options) {
  addOption(app, "--log-level", "LEVEL",
            "trace, debug, info, warn, error, critical or off (default)",
            [&](const std::string& text) {
              constexpr std::array<std::string_view, 8> kLevels{
                  "trace", "debug", "info", "warn", "warning", "error", "critical", "off"};
              options.logLevel = kLevels[choiceOf(text, kLevels)];
            });
  addText(app, "--log-file", "FILE", options.logFile, "Log to this file, not to standard error");
}

void addGameOptions(CLI::App& app, Options& options) {
  Choices& choices = options.choices;
  addText(app, "--variant", "NAME", options.variant, "The rules; the variants command lists them");
  addOption(app, "--size", "N|ROWSxCOLS", "The board, with sides from 2 to 1000",
            [&](const std::string& text) { choices.size = parseBoardSize(text); });
  addOption(app, "--win", "M", "How many in a row make a line",
            [&](const std::string& text) { choices.winLength = numberIn(text); });
  addOption(app, "--boards", "N", "How many boards, where there are several",
            [&](const std::string& text) { choices.boards = numberIn(text); });
  addOption(app, "--players", "N|KIND,KIND",
            "2 to 4 people, or each of human, random, easy, medium, hard",
            [&](const std::string& text) { readPlayers(text, options); });
  addOption(app, "--names", "A,B", "The players' names",
            [&](const std::string& text) { readNames(text, options); });
  addOption(app, "--strategy", "NAME", "line-scan (default) or sum-array; never changes a result",
            [&](const std::string& text) {
              options.sumArray =
                  choiceOf(text, std::array<std::string_view, 2>{"line-scan", "sum-array"}) == 1;
            });
  addText(app, "--moves", "SCRIPT", options.moves, "Start from the position after these commands");
  addText(app, "--load", "FILE", options.load, "Start from a saved game");
  addSeconds(app, "--think", options.think, "A bot's time for one move");
  addOption(app, "--memory", "MIB", "Memory for a search (default 256)",
            [&](const std::string& text) { options.memoryMiB = numberIn(text, 1, 1 << 20); });
  addSeed(app, options);
  addLogOptions(app, options);
}

void addSubcommands(CLI::App& app, Options& options) {
  const auto add = [&](Subcommand subcommand, const char* name, const char* help) -> CLI::App& {
    CLI::App& added = *app.add_subcommand(name, help)->callback([&options, subcommand] {
      options.subcommand = subcommand;
    });
    if (subcommand != Subcommand::Variants && subcommand != Subcommand::Judge) {
      addGameOptions(added, options);
    }
    if (subcommand != Subcommand::Play) {
      added.add_flag("--json", options.json, "Print one JSON object");
    }
    return added;
  };

  CLI::App& play = add(Subcommand::Play, "play", "Play a game (the default command)");
  play.add_flag("--plain", options.plain, "Line mode, not the full screen");
  play.add_flag("--resume", options.resume, "Continue the last unfinished game");
  addText(play, "--save", "FILE", options.save, "Save the game to this file on leaving");

  CLI::App& run =
      add(Subcommand::Run, "run", "Apply a script, and print the final board and status");
  addText(run, "script", "FILE", options.script,
          "The script; standard input if it is left out or -");
  addText(run, "--save", "FILE", options.save, "Save the final game");

  add(Subcommand::Variants, "variants", "List the variants");
  add(Subcommand::Hint, "hint", "Print the move that the hard bot would play");

  CLI::App& solve =
      add(Subcommand::Solve, "solve", "Find the value of the position under perfect play");
  solve.add_flag("--all", options.all, "Also the value of every legal move");
  addSeconds(solve, "--time", options.time, "When to give up");

  CLI::App& count = add(Subcommand::Count, "count", "Count the game tree");
  addOption(count, "--depth", "D", "How many moves deep (default: all)",
            [&](const std::string& text) { options.depth = numberIn(text, 0); });
  count.add_flag("--positions", options.positions, "Also count distinct positions");

  CLI::App& match = add(Subcommand::Match, "match", "Play bots against each other");
  addOption(match, "--games", "N", "How many games (default 10)",
            [&](const std::string& text) { options.games = numberIn(text, 1, 1'000'000'000); });

  CLI::App& judge =
      add(Subcommand::Judge, "judge", "Check your own solution: judge [OPTIONS] -- COMMAND...");
  addOption(judge, "--level", "L", "basic (default), board, history or players",
            [&](const std::string& text) {
              options.level = static_cast<JudgeLevel>(choiceOf(text, kJudgeLevelNames));
            });
  judge.add_flag("--describe", options.describe, "Print the level's problem statement");
  addSeconds(judge, "--timeout", options.timeout, "The time limit for each case");
  addSeed(judge, options);
  judge.footer(
      "The command after -- runs as given, with no shell, and with your own rights: this is no "
      "sandbox.");
}

bool isCommand(const CLI::App& app, const std::string& word) {
  return !app.get_subcommands([&](const CLI::App* command) { return command->check_name(word); })
              .empty();
}

std::string notExpected(const CLI::App& app) {
  const std::vector<std::string> words = app.remaining(/*recurse=*/true);
  const std::string message = fmt::format("not expected: {}; see --help", fmt::join(words, " "));
  if (app.got_subcommand("judge")) return message + ". Your program's command goes after --";
  const bool hasCommand =
      std::ranges::any_of(words, [&](const std::string& word) { return isCommand(app, word); });
  return message + (hasCommand ? ". The command comes first, and then its options" : "");
}

}  // namespace

std::optional<Options> parseOptions(std::span<const char* const> arguments, std::ostream& out) {
  Options options;
  const std::string name = arguments.empty()
                               ? "tictactoe"
                               : std::filesystem::path(arguments.front()).filename().string();
  CLI::App app("Tic-Tac-Toe and its variants: play, script, solve, or check your own solution.",
               printable(name));
  app.set_version_flag("--version", "tictactoe " TICTACTOE_VERSION);
  app.require_subcommand(1);
  app.footer("Options go after the command. Each command has its own --help.");
  addSubcommands(app, options);

  std::vector<std::string> words(arguments.begin() + (arguments.empty() ? 0 : 1), arguments.end());
  if (!words.empty() && words.front() == "help") words.front() = "--help";
  const std::string first = words.empty() ? "-" : words.front();
  if (first.starts_with('-') && first != "-h" && first != "--help" && first != "--version") {
    words.insert(words.begin(), "play");
  }
  if (!first.starts_with('-') && !isCommand(app, first)) {
    throw InputError(inQuotes(first) +
                     " is no command; try play, run, variants, hint, solve, count, match or judge");
  }
  // The learner's command is kept from the library, which would split words such as [a,b].
  if (const auto dashes = std::ranges::find(words, "--");
      first == "judge" && dashes != words.end()) {
    options.program.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }

  try {
    std::ranges::reverse(words);
    app.parse(words);
  } catch (const CLI::Success& request) {
    app.exit(request, out);
    return std::nullopt;
  } catch (const CLI::ExtrasError&) {
    throw InputError(notExpected(app));
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}; see --help", error.what()));
  }
  return options;
}

}  // namespace tictactoe
