#include "screen/dialog_painter.h"

#include <algorithm>

#include "text/text.h"

namespace tictactoe {
namespace {

void paintFrame(Canvas& canvas, Point corner, Extent extent, const std::string& title) {
  canvas.clear(corner, extent);
  std::string edge;
  for (int x = 2; x < extent.width; ++x) edge += "─";
  canvas.write(corner, "┌" + edge + "┐");
  canvas.write({corner.x, corner.y + extent.height - 1}, "└" + edge + "┘");
  for (int y = corner.y + 1; y < corner.y + extent.height - 1; ++y) {
    canvas.write({corner.x, y}, "│");
    canvas.write({corner.x + extent.width - 1, y}, "│");
  }
  canvas.write({corner.x + 2, corner.y}, " " + title + " ", {.bold = true});
}

}  // namespace

Extent dialogRoom(Extent screen) {
  constexpr int kWidest = 76;
  constexpr int kLinesAroundText = 5;  // The heading, the frame and the key hints.
  return {std::min(kWidest, screen.width - 4), screen.height - kLinesAroundText};
}

ListArea paintDialog(Canvas& canvas, const DialogView& dialog) {
  const Extent room = dialogRoom(canvas.extent());
  // At least one line of the list stays, so a footer that is too long loses its end.
  const int footerLines = std::min(static_cast<int>(dialog.footer.size()), room.height - 2);
  const int footer = footerLines == 0 ? 0 : footerLines + 1;
  const int total = static_cast<int>(dialog.lines.size());
  const int shown = std::clamp(room.height - footer, 1, total);
  const int first = std::clamp(dialog.selected.value_or(0) - (shown / 2), 0, total - shown);
  const Extent box{room.width + 4, shown + footer + 2};
  const Point corner{(canvas.extent().width - box.width) / 2,
                     2 + std::max(0, (canvas.extent().height - 3 - box.height) / 2)};
  paintFrame(canvas, corner, box, dialog.title);

  Point at{corner.x + 2, corner.y + 1};
  for (int line = first; line < first + shown; ++line, ++at.y) {
    const bool isSelected = line == dialog.selected;
    const std::string pointer = isSelected ? "> " : "  ";
    canvas.write(at, clipped((dialog.selected ? pointer : "") + dialog.lines[line], room.width),
                 {.reverse = isSelected});
  }
  for (int line = 0; line < footerLines; ++line) {
    canvas.write({at.x, ++at.y}, clipped(dialog.footer[line], room.width));
  }
  return {{corner.x + 1, corner.y + 1}, {box.width - 2, shown}, first};
}

}  // namespace tictactoe
