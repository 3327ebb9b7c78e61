#include "console/board_painter.h"

#include <array>

#include "text/text.h"

namespace tictactoe {
namespace {

constexpr Style kFaint{.dim = true};

Style styleOf(const CellPicture& cell) {
  const Colour colour = cell.colour;
  switch (cell.highlight) {
    case Highlight::Playable:
      return {.colour = cell.mark == Mark::None ? Colour::Green : colour,
              .bold = cell.mark != Mark::None};
    case Highlight::Winning:
      return {.colour = colour, .bold = true, .reverse = true};
    case Highlight::Fading:
      return {.colour = colour, .dim = true};
    case Highlight::Scored:
    case Highlight::Chosen:
      return {.colour = Colour::Green, .bold = true};
    case Highlight::Removed:
      return {.colour = Colour::Yellow, .bold = true};
    case Highlight::LastMove:
      return {.colour = colour, .bold = true};
    case Highlight::Note:
      return {.colour = cell.mark == Mark::None ? Colour::Yellow : colour, .bold = true};
    default:
      const bool standsOut = cell.mark != Mark::None && !cell.isClosed;
      return {.colour = colour, .bold = standsOut, .dim = !standsOut};
  }
}

void paintNumbers(Canvas& canvas, const BoardLayout& layout, const CellPicture& view,
                  std::optional<Coord> cursor) {
  const Coord coord = view.coord;
  const Point corner = layout.cornerOf(coord);
  const Extent cell = layout.cellExtent();
  const int border = layout.ruling() > 0 ? 1 : 0;
  if (coord.row == layout.rows().first) {
    const std::string number = std::to_string(view.numbers.col);
    canvas.write({corner.x + ((cell.width - displayWidth(number)) / 2), corner.y - border - 1},
                 number, cursor && cursor->col == coord.col ? Style{.bold = true} : kFaint);
  }
  if (coord.col == layout.cols().first && layout.startsBand(coord.layer)) {
    const std::string number = std::to_string(view.numbers.row);
    canvas.write({corner.x - border - 1 - displayWidth(number), corner.y + (cell.height / 2)},
                 number, cursor && cursor->row == coord.row ? Style{.bold = true} : kFaint);
  }
}

/// The lines around one cell, and the joints at its four corners.
void paintRuling(Canvas& canvas, const BoardLayout& layout, Coord coord) {
  static constexpr std::array<std::array<const char*, 3>, 3> kJoints{
      {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}}};
  const auto firstInnerOrLast = [](int line, int last) {
    return static_cast<int>(line > 0) + static_cast<int>(line == last);
  };
  const Point corner = layout.cornerOf(coord);
  const Extent cell = layout.cellExtent();
  for (const int down : {0, 1}) {
    for (const int across : {0, 1}) {
      const bool onRow = (coord.row + down) % layout.ruling() == 0;
      const bool onCol = (coord.col + across) % layout.ruling() == 0;
      const Point joint{across == 0 ? corner.x - 1 : corner.x + cell.width,
                        down == 0 ? corner.y - 1 : corner.y + cell.height};
      for (int x = 0; onRow && x < cell.width; ++x) {
        canvas.write({corner.x + x, joint.y}, "─", kFaint);
      }
      for (int y = 0; onCol && y < cell.height; ++y) {
        canvas.write({joint.x, corner.y + y}, "│", kFaint);
      }
      if (onRow && onCol) {
        canvas.write(joint,
                     kJoints[firstInnerOrLast(coord.row + down, layout.rows().end())]
                            [firstInnerOrLast(coord.col + across, layout.cols().end())],
                     kFaint);
      }
    }
  }
}

void paintCaptions(Canvas& canvas, const BoardLayout& layout, const CellPicture& cell) {
  const Point corner = layout.cornerOf(cell.coord);
  const bool isRuled = layout.ruling() > 0;
  if (isRuled && !cell.subBoardCaption.empty()) {
    canvas.write({corner.x + 1, corner.y - 1}, " " + cell.subBoardCaption + " ",
                 {.colour = cell.captionColour, .bold = true});
  }
  canvas.write({corner.x + 1, corner.y - (isRuled ? 3 : 2)}, cell.layerCaption,
               {.bold = !cell.isClosed, .dim = cell.isClosed});
}

/// What surrounds a mark's letter in a cell of three lines.
struct LargeMark {
  std::string top;
  std::string side;
  std::string bottom;
};

std::optional<LargeMark> largeMarkOf(Mark mark) {
  if (mark == Mark::X) return LargeMark{"╲ ╱", " ", "╱ ╲"};
  if (mark == Mark::O) return LargeMark{"╭───╮", "│", "╰───╯"};
  if (mark == Mark::Y) return LargeMark{"╲ ╱", " ", "│"};
  if (mark == Mark::Z) return LargeMark{"──╮", " ", "╰──"};
  return std::nullopt;
}

void paintCell(Canvas& canvas, const BoardLayout& layout, const CellPicture& cell, bool hasCursor) {
  const Extent extent = layout.cellExtent();
  const auto fits = [&](const std::string& text) { return displayWidth(text) <= extent.width; };
  // The cursor takes the place of the last move's brackets.
  std::string text = hasCursor && cell.highlight == Highlight::LastMove ? cell.symbol : cell.text;
  const std::optional<LargeMark> large =
      extent.height >= 3 && displayWidth(text) <= 3 ? largeMarkOf(cell.mark) : std::nullopt;
  if (large) text = large->side + (displayWidth(text) == 1 ? " " + text + " " : text) + large->side;
  if (hasCursor) text = "[" + (fits(text + "[]") ? text : cell.symbol) + "]";
  if (!fits(text)) text = cell.symbol;
  const Style style = hasCursor
                          ? Style{.colour = styleOf(cell).colour, .bold = true, .reverse = true}
                          : styleOf(cell);

  const Point corner = layout.cornerOf(cell.coord);
  for (int y = 0; y < extent.height; ++y) {
    canvas.write({corner.x, corner.y + y}, std::string(extent.width, ' '), style);
  }
  const auto writeCentred = [&](int y, const std::string& line) {
    canvas.write({corner.x + ((extent.width - displayWidth(line)) / 2), corner.y + y}, line, style);
  };
  writeCentred(extent.height / 2, text);
  if (large) {
    writeCentred(0, large->top);
    writeCentred(2, large->bottom);
  }
}

}  // namespace

void paintBoard(Canvas& canvas, const BoardLayout& layout, std::span<const CellPicture> cells,
                std::optional<Coord> cursor) {
  for (const CellPicture& cell : cells) {
    paintNumbers(canvas, layout, cell, cursor);
    if (layout.ruling() > 0) paintRuling(canvas, layout, cell.coord);
  }
  // Captions go over the lines, so they come after all of them.
  for (const CellPicture& cell : cells) {
    paintCell(canvas, layout, cell, cursor == cell.coord);
    paintCaptions(canvas, layout, cell);
  }
}

}  // namespace tictactoe
