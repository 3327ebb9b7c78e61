#include "cli/composition_root.h"

#include <iostream>

#include "cli/commands.h"
#include "cli/dispatch.h"
#include "cli/parts.h"
#include "line/line_console.h"
#include "platform/curses_terminal.h"
#include "platform/environment.h"
#include "platform/text_input.h"
#include "screen/background_player.h"
#include "screen/background_search.h"
#include "screen/screen.h"
#include "screen/searching_adviser.h"
#include "session/autosave.h"
#include "session/session_logger.h"
#include "storage/autosave_folder.h"
#include "storage/file_game_store.h"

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
  if (play->resume) first.load = autosaves.resume().string();
  PreparedGame start = startingGame(first, games, store);
  const std::unique_ptr<Terminal> terminal = play->plain ? nullptr : openCursesTerminal();
  // A log on standard error would be written over the screen.
  if (terminal && !options.log.file && isTerminal(StandardStream::Errors)) logger.sinks().clear();
  BackgroundSearch botSearch([&] { terminal->wake(); });
  Session session(std::move(start), games, store, [&](const Participant& player) {
    auto bot = bots.make(player, botSearch.cancellable(options.limits()));
    return terminal ? inBackground(std::move(bot), botSearch) : std::move(bot);
  });
  session.setFile(play->save.value_or(options.game.load.value_or("")));

  // A front end turns input into requests: the full screen if there is a terminal, or line mode.
  Scoreboard score;
  BackgroundSearch hintSearch([&] { terminal->wake(); });
  const auto hinter = bots.make({"hard"}, hintSearch.cancellable(options.limits()));
  SearchingAdviser adviser(hintSearch, *hinter, hintSearch.cancellable(options.limits()));
  TextInput in(*std::cin.rdbuf());
  StreamPrompt prompt(in, out);
  BoardView board(out);
  const Menus menus{catalogue.variants(), games.playerKinds()};
  std::unique_ptr<FrontEnd> frontEnd;
  if (terminal) frontEnd = std::make_unique<Screen>(session, *terminal, adviser, score, menus);
  if (!terminal) frontEnd = std::make_unique<LineConsole>(session, prompt, board, *hinter);

  // Everything else is an observer. So is the bots' search, which stops when the position changes.
  SessionLogger logging(session, logger);
  Autosave autosave(session, autosaves, *frontEnd, logger);
  if (isInteractive()) session.subscribe(autosave);
  if (!terminal) session.subscribe(board);
  session.subscribe({botSearch, logging, score, *frontEnd});
  for (const auto& observer : usersObservers) session.subscribe(*observer);

  playCommand(*play, session, *frontEnd, store, std::cerr);
  return true;
}

}  // namespace tictactoe
