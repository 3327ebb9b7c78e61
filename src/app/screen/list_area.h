#pragma once

#include <optional>

#include "text/canvas.h"

namespace tictactoe {

/// Where some entries of a list were drawn, one on each line, so that a click can find them.
struct ListArea {
  Point corner{};
  Extent extent{};
  int firstEntry = 0;

  [[nodiscard]] std::optional<int> entryAt(Point point) const {
    const int across = point.x - corner.x;
    const int down = point.y - corner.y;
    if (across < 0 || across >= extent.width || down < 0 || down >= extent.height) {
      return std::nullopt;
    }
    return firstEntry + down;
  }
};

}  // namespace tictactoe
