#include "cli/composition_root.h"

#include <iostream>

#include "cli/commands.h"
#include "cli/dispatch.h"
#include "cli/log.h"
#include "cli/parts.h"
#include "line/line_console.h"
#include "platform/environment.h"
#include "platform/system_console.h"
#include "platform/text_input.h"
#include "screen/background_player.h"
#include "screen/background_search.h"
#include "screen/screen.h"
#include "screen/searching_adviser.h"
#include "session/autosave.h"
#include "session/session_logger.h"
#include "storage/autosave_folder.h"
#include "storage/file_game_store.h"
#include "text/path.h"

namespace tictactoe {

bool composeAndRun(const Options& options, const Catalogue& catalogue, const Extensions& parts,
                   spdlog::logger& logger, std::ostream& out) {
  const GameFactory games(catalogue, playerKindsIn(parts), parts.strategies.at(options.strategy),
                          options.game.origin.value_or(0));
  FileGameStore store(games, logger);
  BotFactory bots(parts.players, options.seed.value_or(std::random_device()()), logger);
  const Observers usersObservers = makeObservers(parts, options.observers);
  const auto* const play = std::get_if<PlayOptions>(&options.command);
  if (play == nullptr) return dispatch(options, games, store, bots, usersObservers, logger, out);

  // The session owns the game and its players. On the full screen, bots think in the background.
  AutosaveFolder autosaves(stateFolder(), store);
  GameOptions first = options.game;
  std::string notice;
  if (play->resume) first.load = autosaves.newestGame(notice).string();
  PreparedGame start = startingGame(first, games, store);
  const std::unique_ptr<SystemConsole> keyboard = openSystemConsole();
  SearchLimits limits = options.limits();
  limits.isCancelled = [&] { return keyboard->isInterrupted(); };
  const auto terminal = play->plain ? nullptr : keyboard->openFullScreen(std::cerr);
  BackgroundSearch botSearch([&] { terminal->wake(); });
  Session session(std::move(start), games, store, [&](const Participant& player) {
    auto bot = bots.make(player, botSearch.cancellable(limits));
    return terminal ? inBackground(std::move(bot), botSearch) : std::move(bot);
  });
  session.setFile(pathOf(play->save.value_or(options.game.load.value_or(""))));

  // A front end turns input into requests: the full screen if there is a terminal, or line mode.
  Scoreboard score;
  BackgroundSearch hintSearch([&] { terminal->wake(); });
  const auto hinter = bots.make({"hard"}, hintSearch.cancellable(limits));
  const Analyse analyser = [&](const Position& now) {
    return analyse(now, hintSearch.cancellable(limits), *hinter);
  };
  SearchingAdviser adviser(hintSearch, *hinter, analyser);
  TextInput in(keyboard->input());
  StreamPrompt prompt(in, out);
  BoardView board(out);
  const Menus menus{catalogue, games.playerKinds(), [&] { return autosaves.recentGames(); }};
  std::unique_ptr<FrontEnd> ui;
  if (terminal) {
    ui = std::make_unique<Screen>(session, *terminal, adviser, score, menus);
  } else {
    ui = std::make_unique<LineConsole>(session, prompt, board, *hinter, analyser, score, menus);
  }

  // The rest are observers. The bots' search is one too: it stops when the position changes.
  SessionLogger logging(session, logger);
  Autosave autosave(session, autosaves, *ui, logger);
  if (isInteractive()) session.subscribe(autosave);
  if (!terminal) session.subscribe(board);
  session.subscribe({botSearch, logging, score, *ui});
  for (const auto& observer : usersObservers) session.subscribe(*observer);

  if (terminal && logsToTerminal(options.log)) {
    logger.sinks().clear();  // It would spoil the screen.
  }
  if (!notice.empty()) ui->warn(notice);
  if (play->resume && isInteractive()) autosaves.takeOver(pathOf(first.load.value_or("")));
  playCommand(
      *play, session, *ui, [&] { return isInteractive() && autosave.save(); }, store, std::cerr);
  return true;
}

}  // namespace tictactoe
