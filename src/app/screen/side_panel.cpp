#include "screen/side_panel.h"

#include <fmt/format.h>

#include <algorithm>

#include "notation/move_list.h"
#include "screen/key_table.h"
#include "text/text.h"

namespace tictactoe {
namespace {

/// Writes line after line, and drops those that no longer fit.
class PanelPainter {
 public:
  PanelPainter(Canvas& canvas, Point corner, Extent room)
      : canvas_(canvas), next_(corner), width_(room.width), bottom_(corner.y + room.height) {}

  [[nodiscard]] int linesLeft() const { return std::max(0, bottom_ - next_.y); }

  /// The place of the next `count` lines.
  [[nodiscard]] ListArea areaOfNext(int count, int firstEntry = 0) const {
    return {next_, {width_, count}, firstEntry};
  }

  void writeLine(const std::string& text, Style style = {}) {
    if (linesLeft() > 0) canvas_.write(next_, clipped(text, width_), style);
    ++next_.y;
  }

  void writeCount(std::string label, int count) {
    constexpr std::string_view kPrefix = "Player ";
    const int labelWidth = width_ - 4;
    if (displayWidth(label) > labelWidth && label.starts_with(kPrefix)) {
      label.replace(0, kPrefix.size(), "P");
    }
    if (linesLeft() > 0) {
      canvas_.write({next_.x + labelWidth, next_.y}, fmt::format("{:>3}", count), {.bold = true});
    }
    writeLine(clipped(label, labelWidth));
  }

  [[nodiscard]] int width() const { return width_; }

 private:
  Canvas& canvas_;
  Point next_;
  int width_;
  int bottom_;
};

void paintPoints(PanelPainter& panel, const GameView& view, int seats) {
  if (view.scoreName().empty()) return;
  panel.writeLine("This game:", {.bold = true});
  panel.writeLine(view.scoreName(), {.dim = true});
  for (int index = 0; index < seats; ++index) {
    panel.writeCount(playerLabel(view, seatAt(index)), view.scoreOf(seatAt(index)).value_or(0));
  }
  panel.writeLine("");
}

void paintScore(PanelPainter& panel, const GameView& view, const Score& score) {
  panel.writeLine(view.scoreName().empty() ? "Score" : "Games won", {.bold = true});
  for (int seat = 0; seat < std::ssize(score.wins); ++seat) {
    panel.writeCount(playerLabel(view, seatAt(seat)), score.wins[seat]);
  }
  panel.writeCount("Drawn", score.draws);
  panel.writeLine("");
}

ListArea paintMoveList(PanelPainter& panel, const SessionView& session,
                       std::optional<int> selectedTurn) {
  const Game& game = session.game;
  const GameLabels labels = labelsOf(session.setup);
  const std::span<const TurnSpan> turns = game.turns().all();
  const int current = game.turns().begunAt(game.history().cursor());
  const int pointer = selectedTurn.value_or(current);

  panel.writeLine("Moves", {.bold = true, .reverse = selectedTurn.has_value()});
  const int rows = static_cast<int>(turns.size()) + 1;
  const int shown = std::min(panel.linesLeft(), rows);
  const int first = std::clamp(pointer - (shown / 2), 0, rows - shown);
  const ListArea area = panel.areaOfNext(shown, first);
  for (int number = first; number < first + shown; ++number) {
    const std::string entry = number == 0 ? "start" : describe(turns[number - 1], game, labels);
    const int numberWidth = displayWidth(entry) + 6 > panel.width() ? 2 : 3;
    panel.writeLine(
        fmt::format("{}{:>{}}. {}", number == pointer ? '>' : ' ', number, numberWidth, entry),
        {.bold = number == current, .dim = number > current, .reverse = number == selectedTurn});
  }
  return area;
}

void paintVariantList(PanelPainter& panel, std::span<const Variant> variants, PanelMap& map) {
  panel.writeLine("");
  const int height = panel.linesLeft();
  const int total = static_cast<int>(variants.size());
  if (height < 3 || total < 2) return;

  const int shown = total < height ? total : height - 2;
  map.moreVariants = panel.areaOfNext(std::min(height, total + 1));
  panel.writeLine("Variants: press " + keyFor(Action::Variants), {.bold = true});
  map.variants = panel.areaOfNext(shown);
  for (const Variant& variant : variants.first(shown)) {
    panel.writeLine(" " + variant.name, {.dim = true});
  }
  if (shown < total) panel.writeLine(fmt::format(" and {} more", total - shown), {.dim = true});
}

}  // namespace

PanelMap paintSidePanel(Canvas& canvas, Point corner, Extent room, const SessionView& session,
                        const Score& score, std::optional<int> selectedTurn,
                        std::span<const Variant> variants) {
  constexpr int kLeastForMoveList = 2;
  const GameView view = session.gameView();
  const int seats = session.game.rules().seatCount();
  const int linesOfScores = (seats + 3) * (view.scoreName().empty() ? 1 : 2);
  const bool allFits = room.height >= linesOfScores + kLeastForMoveList;

  // Where there is no room for both, the move list takes the scores' place while it is in use.
  PanelPainter panel(canvas, corner, room);
  if (allFits || !selectedTurn) {
    paintPoints(panel, view, seats);
    paintScore(panel, view, score);
  }
  PanelMap map;
  if (allFits || selectedTurn) map.turns = paintMoveList(panel, session, selectedTurn);
  if (session.game.history().size() == 0 && !selectedTurn) paintVariantList(panel, variants, map);
  return map;
}

}  // namespace tictactoe
