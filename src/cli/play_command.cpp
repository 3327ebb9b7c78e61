#include <spdlog/logger.h>

#include <cstdlib>

#include "cli/commands.h"
#include "old_console/autosave.h"
#include "old_console/game_logger.h"
#include "old_console/line/line_console.h"
#include "old_console/screen/full_screen.h"
#include "platform/curses_terminal.h"
#include "platform/files.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// Null where line mode is wanted, or is all that can be had.
std::unique_ptr<Terminal> openTerminal(const Context& context) {
  if (context.options.plain || !context.interactive || variable("TERM").empty() ||
      variable("TERM") == "dumb") {
    return nullptr;
  }
  return openCursesTerminal(/*colour=*/variable("NO_COLOR").empty());
}

std::filesystem::path lastUnfinishedGame(const Context& context) {
  if (context.options.load) throw InputError("--resume and --load each name a game; give only one");
  const std::vector<std::filesystem::path> games = context.autosaves.games();
  if (games.empty()) throw InputError("there is no unfinished game to resume");
  return games.front();
}

void playOnScreen(const Context& context, Table& table, Terminal& terminal, ScreenState& state) {
  BackgroundThinker thinker(context.makeBot, searchLimits(context.options, context.options.think),
                            [&] { terminal.wake(); });
  runFullScreen(table, terminal, thinker, state);
}

void playByLines(const Context& context, Table& table) {
  BoardView view(table.record(), context.out);
  const Subscription viewing = table.subscribe(view);
  StreamPrompt prompt(*context.in.rdbuf(), context.out,
                      [&] { return notationOf(table.record()).dialect(); });
  LineConsole(table, prompt, view, context.makeBot).run();
}

void play(const Context& context, PreparedGame& record, const std::filesystem::path& autosaveFile) {
  const std::unique_ptr<Terminal> terminal = openTerminal(context);
  ScreenState screen;
  GameLogger logger(context.logger, record);
  Autosave autosave(record, context.store, context.autosaves, autosaveFile,
                    [&](const std::string& warning) {
                      screen.warning = warning;
                      if (!terminal) context.err << warning << '\n';
                    });

  Table table(record, context.factory, context.store);
  table.setFile(context.options.save.value_or(context.options.load.value_or("")));
  const Subscription saving = context.interactive ? table.subscribe(autosave) : Subscription();
  // A log on standard error would be written over the screen.
  const bool mayLog = !terminal || context.options.logFile || !context.errIsTerminal;
  const Subscription logging = mayLog ? table.subscribe(logger) : Subscription();

  if (terminal) {
    playOnScreen(context, table, *terminal, screen);
  } else {
    playByLines(context, table);
  }
}

void saveOnLeaving(const Context& context, const std::string& file, const PreparedGame& record) {
  if (record.game.history().size() == 0 && context.store.exists(file)) {
    context.err << "The last game has no moves, so " << printable(file) << " stays as it was.\n";
  } else {
    context.store.save(file, record.setup, record.game);
  }
}

}  // namespace

void playCommand(const Context& context) {
  const Options& options = context.options;
  const std::filesystem::path autosaveFile =
      options.resume ? lastUnfinishedGame(context) : context.autosaves.newFile();
  PreparedGame record =
      options.resume ? startingGame(context, autosaveFile) : startingGame(context);
  if (options.save) requireFolderOf(*options.save);
  play(context, record, autosaveFile);
  if (options.save) saveOnLeaving(context, *options.save, record);
}

}  // namespace tictactoe
