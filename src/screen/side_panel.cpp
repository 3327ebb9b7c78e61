#include "screen/side_panel.h"

#include <fmt/format.h>

#include "text/text.h"
#include "view/game_view.h"
#include "view/wording.h"

namespace tictactoe {
namespace {

void paintScoreLine(Canvas& canvas, Point at, int width, std::string label, int count) {
  constexpr std::string_view kPrefix = "Player ";
  if (displayWidth(label) > width - 4 && label.starts_with(kPrefix)) {
    label.replace(0, kPrefix.size(), "P");
  }
  canvas.write(at, clipped(label, width - 4));
  canvas.write({at.x + width - 4, at.y}, fmt::format("{:>3}", count), {.bold = true});
}

}  // namespace

void paintSidePanel(Canvas& canvas, Point corner, Extent room, const Game& game,
                    const GameLabels& labels, const Score& score, std::optional<int> selectedPly) {
  const int bottom = corner.y + room.height;
  const bool bothFit = room.height >= game.rules().seatCount() + 5;
  int y = corner.y;
  if (bothFit || !selectedPly) {
    canvas.write({corner.x, y++}, "Score", {.bold = true});
    for (int seat = 0; seat < game.rules().seatCount(); ++seat) {
      paintScoreLine(canvas, {corner.x, y++}, room.width, playerLabel(game, labels, seatAt(seat)),
                     score.wins(seatAt(seat)));
    }
    paintScoreLine(canvas, {corner.x, y}, room.width, "Drawn", score.draws());
    y += 2;
  }
  if (!bothFit && !selectedPly) return;

  canvas.write({corner.x, y++}, "Moves", {.bold = true, .reverse = selectedPly.has_value()});
  const MoveHistory& history = game.history();
  const int pointer = selectedPly.value_or(history.cursor());
  const int shown = std::min(bottom - y, history.size() + 1);
  const int first = std::clamp(pointer - (shown / 2), 0, history.size() + 1 - shown);
  for (int ply = first; ply < first + shown; ++ply) {
    const bool isUndone = ply > history.cursor();
    const std::string entry = moveListEntry(game, labels, ply);
    canvas.write({corner.x, y++},
                 fmt::format("{}{:>3}. {}", ply == pointer ? '>' : ' ', ply,
                             isUndone ? "(" + entry + ")" : entry),
                 {.bold = ply == history.cursor(), .dim = isUndone, .reverse = ply == selectedPly});
  }
}

}  // namespace tictactoe
