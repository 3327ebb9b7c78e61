#include "screen/screen_painter.h"

#include <fmt/format.h>

#include <map>

#include "console/board_painter.h"
#include "notation/apply_command.h"
#include "screen/board_keys.h"
#include "screen/dialog_painter.h"
#include "screen/side_panel.h"
#include "session/left_game.h"
#include "text/text.h"
#include "view/verdict_wording.h"
#include "view/wording.h"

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

BoardLayout layoutFor(Extent screen, const SessionView& session, Coord cursor) {
  const Extent room{screen.width - panelRoom(screen).width - 2, panelRoom(screen).height};
  return {session.game.rules().geometry().shape(),
          session.setup.variant.look.subBoardSide,
          {{0, kHeaderHeight}, room},
          cursor};
}

/// Writes into cells: the digit that plays each, where a falling mark would land, and the analysis.
void addNotes(std::vector<CellView>& cells, const SessionView& session, const ScreenView& screen) {
  const Position& position = session.game.position();
  std::map<Cell, CellView*> shown;
  for (CellView& cell : cells) shown[position.rules().geometry().cellAt(cell.coord)] = &cell;
  const auto note = [&](Cell where, const std::string& text) {
    if (const auto found = shown.find(where); found != shown.end()) {
      CellView& cell = *found->second;
      cell.highlight = Highlight::Note;
      cell.text = cell.mark == Mark::None ? text : symbolOf(cell.mark) + (":" + text);
      cell.symbol = text;
    }
  };

  if (session.nextMover != NextMover::Nobody && digitsNameCells(session)) {
    for (const auto& [cell, view] : shown) {
      if (view->mark == Mark::None && !view->closedBy) {
        view->symbol = std::to_string(cell.index + 1);
        view->text =
            view->highlight == Highlight::Playable ? "+" + view->symbol + "+" : view->symbol;
      }
    }
  }
  const Look& look = session.setup.variant.look;
  const Move landing = moveOf(screen.cursor.command(look), position);
  if (look.movesByColumn && position.check(landing) == MoveResult::Accepted) {
    note(landing.cell, "v");
  }
  for (const auto& [move, verdict] : screen.analysis) {
    if (move.mark == screen.cursor.mark) note(move.cell, shortForm(verdict));
  }
  if (screen.botsChoice) note(screen.botsChoice->cell, "!");
}

void paintHeading(Canvas& canvas, const std::string& heading, const std::string& title) {
  canvas.write({0, 0}, std::string(canvas.extent().width, ' '), {.reverse = true});
  const int end = canvas.write({1, 0}, heading, {.bold = true, .reverse = true});
  if (const int x = canvas.extent().width - displayWidth(title) - 1; x > end + 1) {
    canvas.write({x, 0}, title, {.reverse = true});
  }
}

void paintStatus(Canvas& canvas, const std::string& status, const SessionView& session,
                 const ScreenView& screen) {
  const Game& game = session.game;
  int x = canvas.write(
      {1, 1}, status,
      {.colour = game.outcome().isOver() ? Colour::Green : Colour::Plain, .bold = true});
  if (session.nextMover == NextMover::Person && game.rules().marksOf(game.toMove()).size() > 1) {
    x = canvas.write({x + 3, 1}, fmt::format("Mark: {}", symbolOf(screen.cursor.mark)),
                     {.colour = colourOf(screen.cursor.mark), .bold = true});
    x = canvas.write({x + 1, 1}, "(m changes it)", {.dim = true});
  }
  if (screen.isThinking) canvas.write({x + 3, 1}, "thinking...", {.dim = true});
}

/// What the person can do next, where that is not just to move.
std::string noticeFor(const SessionView& session) {
  if (session.nextMover == NextMover::Nobody) {
    return resultLine(session.game, labelsOf(session.setup)) +
           " Press x for a rematch with sides swapped.";
  }
  const bool isPaused = session.nextMover == NextMover::PausedBot;
  const std::string warning =
      laterMovesWarning(session.game.history()) + (isPaused ? " Enter lets the bot move." : "");
  const bool hasJustLeftAGame =
      session.canBringBack && !isWorthKeeping(session.setup, session.game);
  return warning.empty() && hasJustLeftAGame ? "Press b to bring back the game that you left."
                                             : warning;
}

/// The line above the key hints shows a message, or else a warning, or else the legend.
void paintMessage(Canvas& canvas, const std::string& legend, const SessionView& session,
                  const ScreenView& screen) {
  const std::string text = screen.message.empty() ? noticeFor(session) : screen.message;
  const int row = canvas.extent().height - kFooterHeight;
  if (text.empty()) {
    canvas.write({1, row},
                 screen.showsAnalysis
                     ? "W wins, L loses, in so many moves  D draws  ! the bot's choice"
                     : legend,
                 {.dim = true});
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
  if (session.setup.variant.look.movesByColumn) {
    return "Drop a mark: its column's digit, a click, or the arrows and Enter";
  }
  return std::string("Place a mark: ") + (digitsNameCells(session) ? "its cell's digit, " : "") +
         "a click, or the arrows and Enter";
}

std::string keyHints(const SessionView& session, const ScreenView& screen) {
  if (screen.dialog) return screen.dialog->keyHints;
  if (screen.selectedTurn) return "Up, Down select  Enter jump  Tab back to the board";
  const std::string always = "? help  q quit  c computer  v variants  u undo  Tab moves  n new  ";
  if (session.nextMover == NextMover::Nobody) return always + "x rematch";
  return always + (session.canBringBack ? "b back" : "+- size");
}

}  // namespace

void paintScreen(Canvas& canvas, const SessionView& session, const ScreenView& screen) {
  const Extent size = canvas.extent();
  if (isTooSmall(size)) {
    const std::string notice = fmt::format("Terminal too small. It needs {}x{}.",
                                           kSmallestScreen.width, kSmallestScreen.height);
    int y = 0;
    for (const std::string& line : wrapped(notice, size.width)) canvas.write({0, y++}, line);
    return;
  }

  const GameLabels labels = labelsOf(session.setup);
  const BoardLayout layout = layoutFor(size, session, screen.cursor.coord);
  GameView view = viewOf(session.game, labels, layout.visibleCells());
  if (view.legend.empty() && session.nextMover == NextMover::Person) {
    view.legend = howToMove(session);
  }
  addNotes(view.cells, session, screen);

  paintBoard(canvas, layout, view.cells, screen.cursor.coord);
  paintHeading(canvas, view.heading, layout.showsAll() ? "Tic-Tac-Toe" : "scrolls with the cursor");
  paintStatus(canvas, view.status, session, screen);
  paintSidePanel(canvas, {size.width - panelRoom(size).width, kHeaderHeight}, panelRoom(size),
                 session.game, labels, screen.score, screen.selectedTurn);
  if (session.game.history().size() == 0 && !screen.selectedTurn) {
    const int used = session.game.rules().seatCount() + 6;
    paintVariantList(canvas, {size.width - panelRoom(size).width, kHeaderHeight + used},
                     panelRoom(size).height - used, screen.variants);
  }
  paintMessage(canvas, view.legend, session, screen);
  canvas.write({1, size.height - 1}, keyHints(session, screen), {.dim = true});
  if (screen.dialog) paintDialog(canvas, *screen.dialog);
}

std::optional<Coord> cellAtPoint(Point point, Extent size, const SessionView& session,
                                 Coord cursor) {
  return isTooSmall(size) ? std::nullopt : layoutFor(size, session, cursor).cellAt(point);
}

}  // namespace tictactoe
