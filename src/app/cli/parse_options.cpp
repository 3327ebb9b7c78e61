#include "cli/parse_options.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "cli/parts.h"
#include "cli/validators.h"
#include "judge/starter.h"
#include "session/lone_bot.h"
#include "text/errors.h"
#include "text/path.h"

namespace tictactoe {
namespace {

/// Accepts one of these names, or one of this map's keys, in any letter case.
template <typename Names>
CLI::Validator oneOf(Names names) {
  return CLI::IsMember(std::move(names), CLI::ignore_case).description("");
}

/// Adds an option that takes one text, which `read` gets once it has passed the checks.
CLI::Option* addText(CLI::App& app, const std::string& name,
                     const std::function<void(const std::string&)>& read, const std::string& help) {
  return app.add_option_function<std::string>(name, read, help);
}

CLI::Option* addFile(CLI::App& app, const std::string& name, auto& file, const std::string& help) {
  return app.add_option(name, file, help)->type_name("FILE")->check(valid::fileName);
}

CLI::Option* addNumber(CLI::App& app, const std::string& name, auto& number,
                       const std::string& help) {
  return app.add_option(name, number, help)->type_name("N")->transform(valid::decimal());
}

void addSeconds(CLI::App& app, const std::string& name, double& seconds, const std::string& help) {
  app.add_option(name, seconds, fmt::format("{} (default {})", help, seconds))
      ->type_name("SECONDS")
      ->check(valid::seconds);
}

void addSeed(CLI::App& app, Options& options) {
  app.add_option("--seed", options.seed, "The seed for random choices")
      ->type_name("N")
      ->transform(valid::seed());
}

void addBoardOptions(CLI::App& app, GameOptions& game) {
  app.add_option("--variant", game.variant, "The rules; the variants command lists them")
      ->type_name("NAME");
  addText(
      app, "--size", [&](const std::string& text) { game.choices.size = boardSizeIn(text); },
      "The board, with sides from 2 to 1000")
      ->type_name("N|ROWSxCOLS")
      ->check(valid::size);
  addNumber(app, "--win", game.choices.winLength, "How many in a row make a line");
  addNumber(app, "--boards", game.choices.boards, "How many boards, where there are several");
  app.add_option("--option", game.variantOptions,
                 "Set one of the variant's own numbers; may be repeated")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  app.add_option("--moves", game.moves, "Start from the position after these commands")
      ->type_name("SCRIPT");
  addFile(app, "--load", game.load, "Start from a saved game");
  app.add_option("--board", game.board, "Start from a board, such as XO./.X./..O")
      ->type_name("ROWS")
      ->excludes("--load");
}

void addPlayerOptions(CLI::App& app, GameOptions& game, const std::vector<std::string>& kinds) {
  const auto readPlayers = [&game](const std::string& text) {
    if (!wholeNumber(text)) game.kinds = withPersonAgainstLoneBot(split(text, ','));
    game.choices.seats = wholeNumber(text).value_or(static_cast<int>(game.kinds.size()));
  };
  addText(
      app, "--players", readPlayers,
      fmt::format("2 to 4 people, one bot to play against, or each of {}", fmt::join(kinds, ", ")))
      ->type_name("N|KIND,KIND")
      ->transform(valid::countOr(valid::eachItem(oneOf(kinds))));
  addText(
      app, "--names", [&](const std::string& text) { game.names = split(text, ','); },
      "The players' names")
      ->type_name("A,B")
      ->transform(valid::eachItem({valid::playerName, ""}));
}

template <typename Make>
std::vector<std::string> namesIn(const std::map<std::string, Make>& parts) {
  std::vector<std::string> names;
  names.reserve(parts.size());
  for (const auto& [name, make] : parts) names.push_back(name);
  return names;
}

void addGameOptions(CLI::App& app, Options& options, const Extensions& parts) {
  addBoardOptions(app, options.game);
  addPlayerOptions(app, options.game, playerKindsIn(parts));
  const std::vector<std::string> strategies = namesIn(parts.strategies);
  app.add_option(
         "--strategy", options.strategy,
         fmt::format("How lines are found: {} (default line-scan)", fmt::join(strategies, ", ")))
      ->type_name("NAME")
      ->transform(oneOf(strategies));
  addNumber(app, "--origin", options.game.origin, "Count rows and columns from 0 (default) or 1")
      ->check(CLI::Range(0, 1).description(""));
  addSeconds(app, "--think", options.think, "A bot's time for one move");
  addNumber(app, "--memory", options.memoryMiB, "MiB of memory for a search (default 256)")
      ->check(CLI::Range(1, 1 << 20).description(""));
  addSeed(app, options);
  app.add_option("--log-level", options.log.level,
                 "trace, debug, info, warn, error, critical or off (default)")
      ->type_name("LEVEL")
      ->transform(oneOf(std::vector<std::string>{"trace", "debug", "info", "warn", "warning",
                                                 "error", "critical", "off"}));
  addFile(app, "--log-file", options.log.file, "Log to this file, not to standard error");
}

void addObservers(CLI::App& app, Options& options, const Extensions& parts) {
  if (parts.observers.empty()) return;
  const std::vector<std::string> names = namesIn(parts.observers);
  app.add_option("--observers", options.observers, fmt::format("Any of {}", fmt::join(names, ", ")))
      ->type_name("NAME,NAME")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->transform(oneOf(names));
}

/// A command, and the options that only it has.
template <typename Own>
struct Subcommand {
  CLI::App& app;
  Own& own;
};

/// The command's callback makes it the chosen one.
template <typename Own>
Subcommand<Own> addCommand(CLI::App& program, Options& options, const char* name,
                           const char* help) {
  const auto own = std::make_shared<Own>();
  CLI::App& app =
      *program.add_subcommand(name, help)->callback([&options, own] { options.command = *own; });
  if (!std::is_same_v<Own, PlayOptions>) {
    app.add_flag("--json", options.json, "Print one JSON object");
  }
  return {app, *own};
}

void addCommands(CLI::App& program, Options& options, const Extensions& parts) {
  const auto play =
      addCommand<PlayOptions>(program, options, "play", "Play a game (the default command)");
  play.app.add_flag("--plain", play.own.plain, "Line mode, not the full screen");
  play.app.add_flag("--resume", play.own.resume, "Continue the last unfinished game");
  addFile(play.app, "--save", play.own.save, "Save the game to this file on leaving");

  const auto run = addCommand<RunOptions>(program, options, "run",
                                          "Apply a script, and print the final board and status");
  addFile(run.app, "script", run.own.script, "The script; standard input if it is left out or -");
  addFile(run.app, "--save", run.own.save, "Save the final game");

  addCommand<VariantsOptions>(program, options, "variants", "List the variants");
  const auto hint = addCommand<HintOptions>(program, options, "hint",
                                            "Print the move that the hard bot would play");

  const auto solve = addCommand<SolveOptions>(program, options, "solve",
                                              "Find the value of the position under perfect play");
  solve.app.add_flag("--all", solve.own.all, "Also the value of every legal move");
  addSeconds(solve.app, "--time", solve.own.time, "When to give up");

  const auto count = addCommand<CountRequest>(program, options, "count", "Count the game tree");
  addNumber(count.app, "--depth", count.own.depth, "How many moves deep (default: all)")
      ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""));
  count.app.add_flag("--positions", count.own.positions, "Also count distinct positions");

  const auto match =
      addCommand<MatchOptions>(program, options, "match", "Play bots against each other");
  addNumber(match.app, "--games", match.own.games, "How many games (default 10)")
      ->check(CLI::Range(1, 1'000'000'000).description(""));

  for (CLI::App* app : {&play.app, &run.app, &hint.app, &solve.app, &count.app, &match.app}) {
    addGameOptions(*app, options, parts);
  }
  for (CLI::App* app : {&play.app, &run.app, &match.app}) addObservers(*app, options, parts);
  play.app.get_option("--resume")->excludes("--load")->excludes("--board");

  const auto judge = addCommand<JudgeOptions>(
      program, options, "judge", "Check your own solution: judge [OPTIONS] -- COMMAND...");
  const auto readLevel = [&level = judge.own.level](const std::string& name) {
    level = static_cast<JudgeLevel>(std::ranges::find(kJudgeLevelNames, name) -
                                    kJudgeLevelNames.begin());
  };
  addText(judge.app, "--level", readLevel,
          fmt::format("{} (default basic)", fmt::join(kJudgeLevelNames, ", ")))
      ->type_name("LEVEL")
      ->transform(
          oneOf(std::vector<std::string>(kJudgeLevelNames.begin(), kJudgeLevelNames.end())));
  judge.app.add_flag("--describe", judge.own.describe, "Print the level's problem statement");
  judge.app
      .add_option("--starter", judge.own.starter,
                  "Print a program to fill in, in python, java or cpp")
      ->type_name("LANGUAGE")
      ->excludes("--describe")
      ->transform(
          oneOf(std::vector<std::string>(kStarterLanguages.begin(), kStarterLanguages.end())));
  addSeconds(judge.app, "--timeout", judge.own.timeout, "The time limit for each case");
  addSeed(judge.app, options);
  judge.app.footer(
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

/// Newer versions of CLI11 take `[[11]]` for an escaped `[1]`. A NUL, which no argument can hold,
/// hides the end of such a word from them, and each option takes it off again.
void shieldDoubleBrackets(CLI::App& app, std::vector<std::string>& words) {
  for (std::string& word : words) {
    if (word.ends_with("]]")) word += '\0';
  }
  const auto unshield = [](std::string& value) {
    std::erase(value, '\0');
    return std::string();
  };
  for (CLI::App* command : app.get_subcommands(/*filter=*/nullptr)) {
    for (CLI::Option* option : command->get_options()) {
      option->transform(CLI::Validator(unshield, ""));
    }
  }
}

}  // namespace

std::optional<Options> parseOptions(std::span<const char* const> arguments, const Extensions& parts,
                                    std::ostream& out) {
  Options options;
  const std::string name =
      arguments.empty() ? "tictactoe" : pathOf(arguments.front()).filename().string();
  CLI::App app("Tic-Tac-Toe and its variants: play, script, solve, or check your own solution.",
               printable(name));
  app.set_version_flag("--version", "tictactoe " TICTACTOE_VERSION);
  app.require_subcommand(1);
  app.footer("Options go after the command. Each command has its own --help.");
  addCommands(app, options, parts);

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

  // The learner's command is kept from CLI11, which would split words such as [a,b].
  std::vector<std::string> program;
  if (const auto dashes = std::ranges::find(words, "--");
      first == "judge" && dashes != words.end()) {
    program.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }

  try {
    shieldDoubleBrackets(app, words);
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
  if (auto* const judge = std::get_if<JudgeOptions>(&options.command)) judge->program = program;
  if (auto* const run = std::get_if<RunOptions>(&options.command)) {
    run->isOriginGiven = options.game.origin.has_value();
  }
  if (auto* const play = std::get_if<PlayOptions>(&options.command);
      play != nullptr && !arguments.empty()) {
    play->programName = arguments.front();
  }
  return options;
}

}  // namespace tictactoe
