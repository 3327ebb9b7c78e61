#include "cli/composition_root.h"

#include <iostream>
#include <random>

#include "cli/commands.h"
#include "cli/dispatch.h"
#include "cli/log.h"
#include "cli/sitting.h"
#include "line/line_console.h"
#include "platform/environment.h"
#include "platform/system_console.h"
#include "platform/text_input.h"
#include "screen/background_player.h"
#include "screen/background_search.h"
#include "screen/screen.h"
#include "storage/file_game_store.h"

namespace tictactoe {
namespace {

/// Bots and hints think on other threads, so that the keys work meanwhile.
void playOnScreen(const PlayParts& parts, PreparedGame start, BotFactory& bots,
                  const SearchLimits& limits, Terminal& terminal) {
  if (logsToTerminal(parts.options.log)) {
    parts.logger.sinks().clear();  // It would spoil the screen.
  }

  BackgroundSearch botSearch([&] { terminal.wake(); });
  Sitting sitting(parts, std::move(start), [&](const Participant& player) {
    return inBackground(bots.make(player, botSearch.cancellable(limits)), botSearch);
  });
  sitting.session().subscribe(botSearch);  // It stops when the position changes.

  BackgroundSearch hintSearch([&] { terminal.wake(); });
  const SearchLimits hintLimits = hintSearch.cancellable(limits);
  const auto hinter = bots.make({"hard"}, hintLimits);
  Adviser adviser(hintSearch, *hinter,
                  [&](const Position& now) { return analyse(now, hintLimits, *hinter); });

  Screen screen(sitting.control(), terminal, adviser, sitting.scoreboard(), sitting.surroundings());
  sitting.play(screen);
}

void playInLines(const PlayParts& parts, PreparedGame start, BotFactory& bots,
                 const SearchLimits& limits, std::streambuf& typed, std::ostream& out) {
  Sitting sitting(parts, std::move(start),
                  [&](const Participant& player) { return bots.make(player, limits); });
  BoardView board(out);
  sitting.session().subscribe(board);

  const auto hinter = bots.make({"hard"}, limits);
  const Analyse analyser = [&](const Position& now) { return analyse(now, limits, *hinter); };

  TextInput in(typed);
  StreamPrompt prompt(in, out);
  LineConsole console(sitting.control(), prompt, board, *hinter, analyser, sitting.scoreboard(),
                      sitting.surroundings());
  sitting.play(console);
}

/// On the full screen if there is a terminal that can show it, and otherwise in line mode.
void playAtTerminal(const PlayOptions& play, PlayParts parts, BotFactory& bots, std::ostream& out) {
  GameOptions first = parts.options.game;
  if (play.resume) {
    parts.resumedFile = parts.autosaves.newestGame(parts.notice).string();
    first.load = parts.resumedFile;
  }
  PreparedGame start = startingGame(first, parts.games, parts.store);

  const std::unique_ptr<SystemConsole> keyboard = openSystemConsole();
  SearchLimits limits = parts.options.limits();
  limits.isCancelled = [&] { return keyboard->isInterrupted(); };
  if (const auto terminal = play.plain ? nullptr : keyboard->openFullScreen(std::cerr)) {
    playOnScreen(parts, std::move(start), bots, limits, *terminal);
  } else {
    playInLines(parts, std::move(start), bots, limits, keyboard->input(), out);
  }
}

}  // namespace

bool composeAndRun(const Options& options, const Catalogue& catalogue, const Extensions& parts,
                   spdlog::logger& logger, std::ostream& out) {
  const std::uint64_t seed = options.seed.value_or(std::random_device()());
  const GameFactory games(catalogue, playerKindsIn(parts), parts.strategies.at(options.strategy),
                          options.game.origin.value_or(0), std::mt19937_64(seed));
  FileGameStore store(games, logger);
  BotFactory bots(parts.players, seed, logger);
  const Observers usersObservers = makeObservers(parts, options.observers);

  const auto* const play = std::get_if<PlayOptions>(&options.command);
  if (play == nullptr) return dispatch(options, games, store, bots, usersObservers, logger, out);

  AutosaveFolder autosaves(stateFolder(), store);
  playAtTerminal(*play, {options, games, store, autosaves, usersObservers, logger}, bots, out);
  return true;
}

}  // namespace tictactoe
