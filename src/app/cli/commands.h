#pragma once

#include <spdlog/logger.h>

#include "cli/options.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "platform/runner.h"
#include "session/front_end.h"
#include "session/session.h"

// One function for each command. Each gets what it uses, already built, from the composition root.

namespace tictactoe {

/// The game that the options describe. A refused command in `--moves` is an `InputError`.
PreparedGame startingGame(const GameOptions& options, const GameFactory& games,
                          const GameStore& store);

/// `--save` replaces only a saved game. Throws `InputError` for any other file, and `WriteError` if
/// there is no folder for it.
void requirePlaceToSave(const std::optional<std::string>& file, const GameStore& store);

struct AutosaveState {
  bool canResume = false;
  std::string failure{};
};

/// Runs the front end. However that ends, it then saves the game if `options` ask for that, and
/// says what has become of the game. `autosave` is called before and after.
void playCommand(const PlayOptions& options, const SessionControl& session, FrontEnd& frontEnd,
                 const std::function<AutosaveState()>& autosave, GameStore& store,
                 std::ostream& err);

void runCommand(const RunOptions& options, PreparedGame& start, std::streambuf& in,
                GameStore& store, spdlog::logger& logger, const Output& output);

void variantsCommand(const Catalogue& catalogue, const Output& output);

void hintCommand(const PreparedGame& start, Player& bot, const Output& output);

void solveCommand(const SolveOptions& options, const PreparedGame& start, SearchLimits limits,
                  ProgressLine& progress, const Output& output);

void countCommand(const CountRequest& request, const PreparedGame& start,
                  std::unique_ptr<WinningStrategy> strategy, SearchLimits limits,
                  ProgressLine& progress, const Output& output);

void matchCommand(const MatchOptions& options, PreparedGame& start, const MakeBot& makeBot,
                  ProgressLine& progress, const Output& output);

/// For `--describe` and `--starter`, which run nothing.
void describeProblem(const JudgeOptions& options, const Output& output);

/// Returns whether the learner's program passed.
bool judgeCommand(const JudgeOptions& options, std::uint64_t seed, Runner& runner,
                  ProgressLine& progress, const Output& output);

}  // namespace tictactoe
