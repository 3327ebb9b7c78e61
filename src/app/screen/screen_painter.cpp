#include "screen/screen_painter.h"

#include <fmt/format.h>

#include <map>

#include "console/board_painter.h"
#include "console/wording.h"
#include "notation/apply_command.h"
#include "screen/board_keys.h"
#include "screen/dialog_painter.h"
#include "screen/key_table.h"
#include "session/left_game.h"
#include "session/verdict_wording.h"
#include "text/text.h"

namespace tictactoe {
namespace {

constexpr int kHeaderHeight = 2;
constexpr int kFooterHeight = 2;

Extent panelRoom(Extent screen) {
  return {screen.width >= 100 ? 28 : 18, screen.height - kHeaderHeight - kFooterHeight};
}

bool isTooSmall(Extent screen) {
  return screen.width < kSmallestScreen.width || screen.height < kSmallestScreen.height;
}

BoardLayout layoutFor(Extent screen, Shape shape, const GameView& view, Coord cursor) {
  const Extent room{screen.width - panelRoom(screen).width - 2, panelRoom(screen).height};
  return {shape, view.subBoardSide(), {{0, kHeaderHeight}, room}, cursor};
}

/// Writes into cells: the digit that plays each, where a falling mark would land, and the analysis.
void addNotes(std::vector<CellPicture>& cells, const SessionView& session,
              const ScreenView& screen) {
  const Position& position = session.game.position();
  std::map<Cell, CellPicture*> shown;
  for (CellPicture& cell : cells) shown[position.rules().geometry().cellAt(cell.coord)] = &cell;
  const auto note = [&](Cell where, const std::string& text) {
    if (const auto found = shown.find(where); found != shown.end()) {
      CellPicture& cell = *found->second;
      cell.highlight = Highlight::Note;
      cell.text = cell.mark == Mark::None ? text : symbolOf(cell.mark) + (":" + text);
      cell.symbol = text;
    }
  };

  if (session.nextMover != NextMover::Nobody && digitsNameCells(session)) {
    for (const auto& [cell, picture] : shown) {
      if (picture->mark != Mark::None || picture->isClosed) continue;
      const bool hasSign =
          picture->highlight == Highlight::Playable || picture->highlight == Highlight::Removed;
      const std::string sign = hasSign ? picture->symbol : "";
      picture->symbol = std::to_string(cell.index + 1);
      picture->text = fmt::format("{0}{1}{0}", sign, picture->symbol);
    }
  }
  const GameView view = session.gameView();
  const Move landing = moveOf(screen.cursor.command(view), position);
  if (view.movesByColumn() && position.check(landing) == MoveResult::Accepted) {
    note(landing.cell, "v");
  }
  for (const auto& [move, verdict] : screen.analysis) {
    if (move.mark == screen.cursor.mark) note(move.cell, shortForm(verdict));
  }
  if (screen.botsChoice) note(screen.botsChoice->cell, "!");
}

/// What matters most goes first, since a narrow screen cuts the end off.
void paintHeading(Canvas& canvas, const std::string& heading, const std::string& title,
                  bool hasAutosaveFailed) {
  const int width = canvas.extent().width;
  canvas.write({0, 0}, std::string(width, ' '), {.reverse = true});
  int x = 1;
  if (hasAutosaveFailed) {
    x = canvas.write({x, 0}, "AUTOSAVE FAILED  ",
                     {.colour = Colour::Red, .bold = true, .reverse = true});
  }
  x = canvas.write({x, 0}, clipped(heading, width - x), {.bold = true, .reverse = true});
  if (const int start = width - displayWidth(title) - 1; start > x + 1) {
    canvas.write({start, 0}, title, {.reverse = true});
  }
}

/// The chosen mark is always shown whole. The status gives way to it.
void paintStatus(Canvas& canvas, const GameView& view, const SessionView& session,
                 const ScreenView& screen) {
  constexpr int kGap = 3;
  const int width = canvas.extent().width - 1;
  const bool hasChoice = session.nextMover == NextMover::Person && view.playableMarks().size() > 1;
  const std::string mark = hasChoice ? fmt::format("Mark: {}", symbolOf(screen.cursor.mark)) : "";
  const std::string key = keyFor(Action::ChooseMark);
  const std::string shortAdvice = hasChoice ? " (" + key + ")" : "";
  const std::string longAdvice = " (" + key + " changes it)";

  // The side panel has the points, so they need not be in the note too.
  const std::string note = session.setup.hasNoteBesidesScore() ? view.note() : "";
  const int roomForStatus = width - (hasChoice ? kGap + displayWidth(mark + shortAdvice) : 0);
  int x = canvas.write(
      {1, 1}, clipped(statusLine(view, {note, view.prompt()}), roomForStatus),
      {.colour = session.game.outcome().isOver() ? Colour::Green : Colour::Plain, .bold = true});
  if (hasChoice) {
    x = canvas.write({x + kGap, 1}, mark,
                     {.colour = colourOf(view, screen.cursor.mark), .bold = true});
    x = canvas.write({x, 1}, x + displayWidth(longAdvice) <= width ? longAdvice : shortAdvice,
                     {.dim = true});
  }
  if (screen.isThinking) canvas.write({x + kGap, 1}, "thinking...", {.dim = true});
}

/// What the person can do next, where that is not just to move.
std::string noticeFor(const SessionView& session) {
  if (session.nextMover == NextMover::Nobody) {
    return resultLine(session.gameView(), session.game.outcome()) + " Press " +
           keyFor(Action::Rematch) + " for a rematch.";
  }
  const bool isPaused = session.nextMover == NextMover::PausedBot;
  std::string warning =
      laterMovesWarning(session.game) + (isPaused ? " Enter lets the bot move." : "");
  const bool hasJustLeftAGame =
      session.canBringBack && !isWorthKeeping(session.setup, session.game);
  if (!warning.empty() || !hasJustLeftAGame) return warning;
  return "Press " + keyFor(Action::BringBack) + " to bring back the game that you left.";
}

/// The line above the key hints shows a message, or else a warning, or else the legend.
void paintMessage(Canvas& canvas, const std::string& legend, const SessionView& session,
                  const ScreenView& screen) {
  const std::string text = screen.message.empty() ? noticeFor(session) : screen.message;
  const int row = canvas.extent().height - kFooterHeight;
  if (text.empty()) {
    const std::string signs = screen.showsAnalysis
                                  ? "W wins, L loses, in so many moves  D draws  ! the bot's choice"
                                  : legend;
    canvas.write({1, row}, clipped(signs, canvas.extent().width - 1), {.dim = true});
    return;
  }
  // A long message grows upwards, over the board, until the next key.
  const std::vector<std::string> lines = wrapped(text, canvas.extent().width - 2);
  const int count = std::min(static_cast<int>(lines.size()), row - kHeaderHeight);
  for (int i = 0; i < count; ++i) {
    canvas.clear({0, row - count + 1 + i}, {canvas.extent().width, 1});
    canvas.write({1, row - count + 1 + i}, lines[i], {.colour = Colour::Yellow, .bold = true});
  }
}

std::string howToMove(const SessionView& session) {
  if (session.gameView().movesByColumn()) {
    return "Drop a mark at v: its column's digit, a click, or the arrows and Enter";
  }
  if (marksAreDigits(session)) {
    return "Place a mark: the arrows to its cell, then the digit to place";
  }
  return std::string("Place a mark: ") + (digitsNameCells(session) ? "its cell's digit, " : "") +
         "a click, or the arrows and Enter";
}

std::string keyHints(const SessionView& session, const ScreenView& screen) {
  if (screen.dialog) return screen.dialog->keyHints;
  if (screen.selectedTurn) return "Up, Down select  Enter jump  Tab back to the board";
  Action last = session.setup.variant.adjustable.size ? Action::LargerBoard : Action::Hint;
  if (session.canBringBack) last = Action::BringBack;
  if (session.nextMover == NextMover::Nobody) last = Action::Rematch;
  return hintsFor({Action::Help, Action::Quit, Action::Computer, Action::Variants, Action::Undo,
                   Action::MoveList, Action::NewGame, last});
}

}  // namespace

ScreenMap paintScreen(Canvas& canvas, const SessionView& session, const ScreenView& screen) {
  const Extent size = canvas.extent();
  if (isTooSmall(size)) {
    const std::string notice = fmt::format("Terminal too small. It needs {}x{}.",
                                           kSmallestScreen.width, kSmallestScreen.height);
    int y = 0;
    for (const std::string& line : wrapped(notice, size.width)) canvas.write({0, y++}, line);
    return {};
  }

  const GameView view = session.gameView();
  const Geometry& geometry = session.game.rules().geometry();
  const BoardLayout layout = layoutFor(size, geometry.shape(), view, screen.cursor.coord);
  BoardPicture picture = pictureOf(view, geometry, session.setup.origin, layout.visibleCells());
  if (picture.legend.empty() && session.nextMover == NextMover::Person) {
    picture.legend = howToMove(session);
  } else if (view.movesByColumn() && session.nextMover != NextMover::Nobody) {
    picture.legend += "  v lands here";
  }
  addNotes(picture.cells, session, screen);

  ScreenMap map{layout};
  paintBoard(canvas, layout, picture.cells, screen.cursor.coord);
  const std::string scrolling = layout.showsAll() ? "" : "(scrolls) ";
  paintHeading(canvas, scrolling + ruleInForce(session.game, labelsOf(session.setup)), view.title(),
               screen.hasAutosaveFailed);
  paintStatus(canvas, view, session, screen);
  map.panel =
      paintSidePanel(canvas, {size.width - panelRoom(size).width, kHeaderHeight}, panelRoom(size),
                     session, screen.score, screen.selectedTurn, screen.variants);
  paintMessage(canvas, picture.legend, session, screen);
  canvas.write({1, size.height - 1}, keyHints(session, screen), {.dim = true});
  if (screen.dialog) map.dialogLines = paintDialog(canvas, *screen.dialog);
  return map;
}

}  // namespace tictactoe
