#include "old_console/board_painter.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "text/text.h"

namespace tictactoe::inline old {
namespace {

constexpr Style kFaint{.dim = true};

/// Three characters, and how to show them.
struct Face {
  std::string left = " ";
  std::string middle;
  std::string right = " ";
  Style style;
};

class BoardPainter {
 public:
  BoardPainter(Canvas& canvas, const BoardLayout& layout, const PreparedGame& record,
               const BoardOverlay& overlay)
      : canvas_(canvas),
        layout_(layout),
        game_(record.game),
        look_(record.setup.variant.look),
        overlay_(overlay),
        winning_(game_.winningCells()) {}

  std::string paint() {
    const std::vector<Coord> cells = layout_.visibleCells();
    marksPlayable_ = !game_.outcome().isOver() && std::ranges::any_of(cells, [this](Coord coord) {
      return game_.board().isEmpty(cellAt(coord)) && !closedBy(cellAt(coord)) &&
             !isPlayable(cellAt(coord));
    });
    for (const Coord coord : cells) {
      paintLabels(coord);
      if (layout_.ruling() > 0) paintRuling(coord);
    }
    for (const Coord coord : cells) {
      paintCell(coord);
      paintCaption(coord);
    }
    return fmt::format("{}", fmt::join(legend_, "  "));
  }

 private:
  [[nodiscard]] Cell cellAt(Coord coord) const { return game_.rules().geometry().cellAt(coord); }

  [[nodiscard]] std::optional<Mark> closedBy(Cell cell) const {
    return look_.closedBy ? look_.closedBy(game_.position().state(), cell) : std::nullopt;
  }

  [[nodiscard]] bool isPlayable(Cell cell) const {
    return std::ranges::any_of(game_.rules().marksOf(game_.toMove()), [&](Mark mark) {
      return game_.position().check({cell, mark}) == MoveResult::Accepted;
    });
  }

  void paintLabels(Coord coord) {
    const Point corner = layout_.cornerOf(coord);
    const Extent cell = layout_.cellExtent();
    const int border = layout_.ruling() > 0 ? 1 : 0;
    const auto styleFor = [&](int Coord::* part) {
      return overlay_.cursor && (*overlay_.cursor).*part == coord.*part ? Style{.bold = true}
                                                                        : kFaint;
    };
    if (coord.row == layout_.rows().first) {
      const std::string label = std::to_string(coord.col);
      canvas_.write({corner.x + ((cell.width - displayWidth(label)) / 2), corner.y - border - 1},
                    label, styleFor(&Coord::col));
    }
    if (coord.col == layout_.cols().first && layout_.startsBand(coord.layer)) {
      const std::string label = std::to_string(coord.row);
      canvas_.write({corner.x - border - 1 - displayWidth(label), corner.y + (cell.height / 2)},
                    label, styleFor(&Coord::row));
    }
  }

  /// The lines above and to the left of a cell, and at the far edges those below and to the right.
  void paintRuling(Coord coord) {
    static constexpr std::array<std::array<const char*, 3>, 3> kJoints{
        {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}}};
    const auto third = [](int line, int last) {
      return static_cast<int>(line > 0) + static_cast<int>(line == last);
    };
    const Point corner = layout_.cornerOf(coord);
    const Extent cell = layout_.cellExtent();
    for (const int down : {0, 1}) {
      for (const int across : {0, 1}) {
        const bool onRow = (coord.row + down) % layout_.ruling() == 0;
        const bool onCol = (coord.col + across) % layout_.ruling() == 0;
        const Point joint{across == 0 ? corner.x - 1 : corner.x + cell.width,
                          down == 0 ? corner.y - 1 : corner.y + cell.height};
        for (int x = 0; onRow && x < cell.width; ++x) {
          canvas_.write({corner.x + x, joint.y}, "─", kFaint);
        }
        for (int y = 0; onCol && y < cell.height; ++y) {
          canvas_.write({joint.x, corner.y + y}, "│", kFaint);
        }
        if (onRow && onCol) {
          canvas_.write(joint,
                        kJoints[third(coord.row + down, layout_.rows().end())]
                               [third(coord.col + across, layout_.cols().end())],
                        kFaint);
        }
      }
    }
  }

  /// Names a layer above its first cell, and a closed sub-board on its top edge.
  void paintCaption(Coord coord) {
    const Point corner = layout_.cornerOf(coord);
    const std::optional<Mark> owner = closedBy(cellAt(coord));
    const bool isWon = owner && *owner != Mark::None;
    const std::string result = isWon ? fmt::format("{} won", symbolOf(*owner)) : "closed";
    const Style style{.colour = colourOf(owner.value_or(Mark::None)), .bold = true};

    const int side = look_.subBoardSide;
    if (side > 0 && owner && layout_.ruling() > 0 && coord.row % side == 0 &&
        coord.col % side == 0) {
      canvas_.write({corner.x + 1, corner.y - 1}, " " + result + " ", style);
    }
    if (game_.rules().geometry().shape().layers > 1 && coord.row == layout_.rows().first &&
        coord.col == layout_.cols().first) {
      const std::string caption = owner && side == 0
                                      ? fmt::format("{} {}", coord.layer, result)
                                      : fmt::format("{} {}", look_.layerName, coord.layer);
      canvas_.write({corner.x + 1, corner.y - (layout_.ruling() > 0 ? 3 : 2)}, caption,
                    {.bold = !owner, .dim = owner.has_value()});
    }
  }

  void paintCell(Coord coord) {
    const Cell cell = cellAt(coord);
    Face face = game_.board().isEmpty(cell) ? emptyFace(cell) : markedFace(cell);
    const Extent extent = layout_.cellExtent();
    std::string text = face.left + face.middle + face.right;
    if (overlay_.cursor == coord) {
      text = "[" +
             (displayWidth(text) + 2 <= extent.width && face.left != " " ? text : face.middle) +
             "]";
      face.style = {.colour = face.style.colour, .bold = true, .reverse = true};
    }
    if (displayWidth(text) > extent.width) text = face.middle;

    const Point corner = layout_.cornerOf(coord);
    for (int y = 0; y < extent.height; ++y) {
      canvas_.write({corner.x, corner.y + y}, std::string(extent.width, ' '), face.style);
    }
    canvas_.write(
        {corner.x + ((extent.width - displayWidth(text)) / 2), corner.y + (extent.height / 2)},
        text, face.style);
  }

  Face emptyFace(Cell cell) {
    if (const auto note = overlay_.notes.find(cell); note != overlay_.notes.end()) {
      return {.middle = note->second, .style = {.colour = Colour::Yellow, .bold = true}};
    }
    if (closedBy(cell)) {
      legend_.insert("░ closed");
      return {.middle = "░", .style = kFaint};
    }
    if (marksPlayable_ && isPlayable(cell)) {
      legend_.insert("+ playable");
      return {.middle = "+", .style = {.colour = Colour::Green}};
    }
    return {.middle = "·", .style = kFaint};
  }

  Face markedFace(Cell cell) {
    const Mark mark = game_.board().at(cell);
    const std::string symbol(1, symbolOf(mark));
    const Colour colour = colourOf(mark);
    if (std::ranges::binary_search(winning_, cell)) {
      legend_.insert("* deciding line");
      return {"*", symbol, "*", {.colour = colour, .bold = true, .reverse = true}};
    }
    if (look_.isFading && !game_.outcome().isOver() &&
        look_.isFading(game_.position().state(), cell)) {
      legend_.insert("~ about to vanish");
      return {"~", symbol, "~", {.colour = colour, .dim = true}};
    }
    if (game_.history().lastMove().value_or(Move{}).cell == cell) {
      legend_.insert("( ) last move");
      return {"(", symbol, ")", {.colour = colour, .bold = true}};
    }
    const bool closed = closedBy(cell).has_value();
    return {.middle = symbol, .style = {.colour = colour, .bold = !closed, .dim = closed}};
  }

  Canvas& canvas_;
  const BoardLayout& layout_;
  const Game& game_;
  const Look& look_;
  const BoardOverlay& overlay_;
  std::vector<Cell> winning_;
  bool marksPlayable_ = false;
  std::set<std::string> legend_;
};

}  // namespace

std::string paintBoard(Canvas& canvas, const BoardLayout& layout, const PreparedGame& record,
                       const BoardOverlay& overlay) {
  return BoardPainter(canvas, layout, record, overlay).paint();
}

Colour colourOf(Mark mark) {
  switch (mark) {
    case Mark::None:
      return Colour::Plain;
    case Mark::Y:
      return Colour::Yellow;
    case Mark::Z:
      return Colour::Magenta;
    case Mark::X:
      return Colour::Cyan;
    case Mark::O:
      return Colour::Red;
  }
  return symbolOf(mark) % 2 == 1 ? Colour::Cyan : Colour::Red;
}

}  // namespace tictactoe::inline old
