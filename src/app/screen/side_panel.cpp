#include "screen/side_panel.h"

#include <fmt/format.h>

#include "text/text.h"
#include "view/move_list.h"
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
                    const GameLabels& labels, const Score& score, std::optional<int> selectedTurn) {
  const int bottom = corner.y + room.height;
  const bool bothFit = room.height >= game.rules().seatCount() + 5;
  int y = corner.y;
  if (bothFit || !selectedTurn) {
    canvas.write({corner.x, y++}, "Score", {.bold = true});
    for (int seat = 0; seat < game.rules().seatCount(); ++seat) {
      paintScoreLine(canvas, {corner.x, y++}, room.width, playerLabel(game, labels, seatAt(seat)),
                     score.wins(seatAt(seat)));
    }
    paintScoreLine(canvas, {corner.x, y}, room.width, "Drawn", score.draws());
    y += 2;
  }
  if (!bothFit && !selectedTurn) return;

  canvas.write({corner.x, y++}, "Moves", {.bold = true, .reverse = selectedTurn.has_value()});
  const std::span<const TurnSpan> turns = game.turns().all();
  const int current = game.turns().begunAt(game.history().cursor());
  const int pointer = selectedTurn.value_or(current);
  const int rows = static_cast<int>(turns.size()) + 1;
  const int shown = std::min(bottom - y, rows);
  const int first = std::clamp(pointer - (shown / 2), 0, rows - shown);
  for (int number = first; number < first + shown; ++number) {
    const std::string entry = number == 0 ? "start" : describe(turns[number - 1], game, labels);
    const int numberWidth = displayWidth(entry) + 6 > room.width ? 2 : 3;
    canvas.write(
        {corner.x, y++},
        clipped(
            fmt::format("{}{:>{}}. {}", number == pointer ? '>' : ' ', number, numberWidth, entry),
            room.width),
        {.bold = number == current, .dim = number > current, .reverse = number == selectedTurn});
  }
}

void paintVariantList(Canvas& canvas, Point corner, int height, std::span<const Variant> variants) {
  if (height < 3 || variants.size() < 2) return;
  canvas.write(corner, "Variants: press v", {.bold = true});
  const int total = static_cast<int>(variants.size());
  const int shown = total < height ? total : height - 2;
  for (const Variant& variant : variants.first(shown)) {
    canvas.write({corner.x + 1, ++corner.y}, variant.name, {.dim = true});
  }
  if (shown < total) {
    canvas.write({corner.x + 1, corner.y + 1}, fmt::format("and {} more", total - shown),
                 {.dim = true});
  }
}

}  // namespace tictactoe
