#include "old_console/screen/screen_painter.h"

#include <fmt/core.h>

#include <algorithm>

#include "notation/apply_command.h"
#include "old_console/board_painter.h"
#include "old_console/screen/dialog_painter.h"
#include "old_console/screen/screen_controller.h"
#include "old_console/wording.h"
#include "text/text.h"

namespace tictactoe::inline old {
namespace {

constexpr int kHeaderHeight = 2;
constexpr int kFooterHeight = 2;

int panelWidth(Extent screen) { return screen.width >= 100 ? 28 : 18; }

bool isTooSmall(Extent screen) {
  return screen.width < ScreenPainter::kSmallest.width ||
         screen.height < ScreenPainter::kSmallest.height;
}

std::string shortForm(const Verdict& verdict) {
  const std::string letter(1, std::string_view("?WDL")[static_cast<std::size_t>(verdict.value)]);
  return verdict.plies && *verdict.plies < 100 ? letter + std::to_string(*verdict.plies) : letter;
}

BoardOverlay overlayFor(const PreparedGame& record, const ScreenState& state,
                        const BoardLayout& layout) {
  BoardOverlay overlay{.cursor = state.cursor};
  const Position& position = record.game.position();
  const Move landing = moveOf(commandAtCursor(record, state), position);
  if (record.setup.variant.look.movesByColumn && position.check(landing) == MoveResult::Accepted) {
    overlay.notes[landing.cell] = "v";
  }
  for (const auto& [move, verdict] : state.analysis) {
    const int row = position.rules().geometry().coordOf(move.cell).row;
    if (move.mark == state.mark && row >= layout.rows().first && row < layout.rows().end()) {
      overlay.notes[move.cell] = shortForm(verdict);
    }
  }
  return overlay;
}

const char* keyHints(Focus focus) {
  switch (focus) {
    case Focus::Board:
      return "? help  q quit  Enter place  u undo  Tab moves  n new  +- size  >< win  t hint";
    case Focus::MoveList:
      return "Up, Down select  Enter jump  Tab back to the board";
    case Focus::Help:
      return "Esc close";
    case Focus::ConfirmReplace:
      return "y replace  n keep the file";
    default:
      return "Enter accept  Esc cancel";
  }
}

}  // namespace

void ScreenPainter::paint(Canvas& canvas) const {
  const Extent screen = canvas.extent();
  if (isTooSmall(screen)) {
    Point at;
    const std::string notice =
        fmt::format("Terminal too small. It needs {}x{}.", kSmallest.width, kSmallest.height);
    for (const std::string& line : wrapped(notice, screen.width)) canvas.write({0, at.y++}, line);
    return;
  }
  const BoardLayout layout = layoutFor(screen);
  const std::string legend =
      paintBoard(canvas, layout, table_.record(), overlayFor(table_.record(), state_, layout));
  paintStatus(canvas, layout);
  const int panel = screen.width - panelWidth(screen);
  paintMoveList(canvas, {panel, paintScore(canvas, {panel, kHeaderHeight}) + 1});
  paintMessage(canvas, legend);
  canvas.write({1, screen.height - 1}, keyHints(state_.focus), {.dim = true});
  paintDialog(canvas, table_, state_);
}

std::optional<Coord> ScreenPainter::cellAt(Extent screen, Point point) const {
  return isTooSmall(screen) ? std::nullopt : layoutFor(screen).cellAt(point);
}

BoardLayout ScreenPainter::layoutFor(Extent screen) const {
  const PreparedGame& record = table_.record();
  const Extent room{screen.width - panelWidth(screen) - 2,
                    screen.height - kHeaderHeight - kFooterHeight};
  return {record.game.rules().geometry().shape(),
          record.setup.variant.look.subBoardSide,
          {{0, kHeaderHeight}, room},
          state_.cursor};
}

void ScreenPainter::paintStatus(Canvas& canvas, const BoardLayout& layout) const {
  const PreparedGame& record = table_.record();
  const Game& game = record.game;
  canvas.write({0, 0}, std::string(canvas.extent().width, ' '), {.reverse = true});
  const int end = canvas.write({1, 0}, ruleInForce(record), {.bold = true, .reverse = true});
  const std::string title = layout.showsAll() ? "Tic-Tac-Toe" : "scrolls with the cursor";
  if (const int x = canvas.extent().width - displayWidth(title) - 1; x > end + 1) {
    canvas.write({x, 0}, title, {.reverse = true});
  }

  int x = canvas.write(
      {1, 1}, statusLine(record),
      {.colour = game.outcome().isOver() ? Colour::Green : Colour::Plain, .bold = true});
  if (!game.outcome().isOver() && !table_.isBotsTurn() &&
      game.rules().marksOf(game.toMove()).size() > 1) {
    x = canvas.write({x + 3, 1}, fmt::format("Mark: {}", symbolOf(state_.mark)),
                     {.colour = colourOf(state_.mark), .bold = true});
    x = canvas.write({x + 1, 1}, "(m changes it)", {.dim = true});
  }
  if (state_.thinking) canvas.write({x + 3, 1}, "thinking...", {.dim = true});
}

/// Returns the first free row.
int ScreenPainter::paintScore(Canvas& canvas, Point at) const {
  const int width = panelWidth(canvas.extent());
  const auto line = [&](std::string label, int count) {
    constexpr std::string_view kPrefix = "Player ";
    if (displayWidth(label) > width - 4 && label.starts_with(kPrefix)) {
      label.replace(0, kPrefix.size(), "P");
    }
    canvas.write(at, clipped(label, width - 4));
    canvas.write({at.x + width - 4, at.y++}, fmt::format("{:>3}", count), {.bold = true});
  };
  canvas.write({at.x, at.y++}, "Score", {.bold = true});
  for (int seat = 0; seat < table_.record().game.rules().seatCount(); ++seat) {
    line(playerLabel(table_.record(), seatAt(seat)), score_.wins(seatAt(seat)));
  }
  line("Drawn", score_.draws());
  return at.y;
}

void ScreenPainter::paintMoveList(Canvas& canvas, Point at) const {
  const MoveHistory& history = table_.record().game.history();
  const bool focused = state_.focus == Focus::MoveList;
  const int selected = focused ? state_.selected : history.cursor();
  if (const int room = canvas.extent().height - kFooterHeight - at.y; room < 2) {
    if (!focused) return;
    at.y = kHeaderHeight;  // On a tiny screen the list takes the score's place.
    canvas.clear(at, {panelWidth(canvas.extent()), canvas.extent().height - kFooterHeight - at.y});
  }
  canvas.write({at.x, at.y++}, "Moves", {.bold = true, .reverse = focused});

  const int shown = std::min(canvas.extent().height - kFooterHeight - at.y, history.size() + 1);
  const int first = std::clamp(selected - (shown / 2), 0, history.size() + 1 - shown);
  for (int ply = first; ply < first + shown; ++ply) {
    const bool later = ply > history.cursor();
    const std::string move =
        ply == 0 ? "start" : notationOf(table_.record()).nameOf(history.moves()[ply - 1]);
    const bool showsMark = ply > 0 && move.find('=') == std::string::npos;
    const std::string text =
        showsMark ? fmt::format("{} {}", symbolOf(history.moves()[ply - 1].mark), move) : move;
    canvas.write(
        {at.x, at.y++},
        fmt::format("{}{:>3}. {}", ply == selected ? '>' : ' ', ply,
                    later ? "(" + text + ")" : text),
        {.bold = ply == history.cursor(), .dim = later, .reverse = focused && ply == selected});
  }
}

void ScreenPainter::paintMessage(Canvas& canvas, const std::string& legend) const {
  std::string text = state_.warning.empty() ? state_.message : state_.warning;
  if (text.empty()) {
    text = laterMovesWarning(table_.record().game.history());
    if (!text.empty() && table_.isBotsTurn()) text += " Enter lets the bot move.";
  }
  const int row = canvas.extent().height - kFooterHeight;
  if (text.empty()) {
    canvas.write(
        {1, row},
        state_.analysing ? "W wins, L loses, in so many moves  D draws  ? unknown" : legend,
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

}  // namespace tictactoe::inline old
