#include "console/cell_picture.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

namespace tictactoe {
namespace {

/// How one kind of highlight is written.
struct Signs {
  const char* ifEmpty = "·";
  const char* before = "";
  const char* after = "";
  const char* legend = "";
};

Signs signsOf(Highlight highlight) {
  switch (highlight) {
    case Highlight::Playable:
      return {"+", "+", "+", "+ playable"};
    case Highlight::Closed:
      return {"░", "", "", "░ closed"};
    case Highlight::Winning:
      return {"*", "*", "*", "* deciding line"};
    case Highlight::Scored:
      return {"·", "=", "=", "= = scored"};
    case Highlight::Chosen:
      return {"·", "<", ">", "< > chosen"};
    case Highlight::Fading:
      return {"·", "~", "~", "~ about to vanish"};
    case Highlight::LastMove:
      return {"·", "(", ")", "( ) last move"};
    case Highlight::Removed:
      return {"-", "", "", "- just removed"};
    case Highlight::None:
    case Highlight::Note:
      break;
  }
  return {};
}

Highlight highlightOfMark(const GameView& view, Cell cell) {
  if (view.isChosen(cell)) return Highlight::Chosen;
  if (view.isPlayable(cell)) return Highlight::Playable;
  if (view.isFading(cell)) return Highlight::Fading;
  if (view.hasScored(cell)) return Highlight::Scored;
  return view.wasPlaced(cell) ? Highlight::LastMove : Highlight::None;
}

/// Playable cells stand out only where some other open cell is not playable.
Highlight highlightOfEmpty(const GameView& view, Cell cell, bool someAreBarred) {
  if (view.closedBy(cell)) return Highlight::Closed;
  if (someAreBarred && view.isPlayable(cell)) return Highlight::Playable;
  return view.removedFrom(cell) == Mark::None ? Highlight::None : Highlight::Removed;
}

Highlight highlightOf(const GameView& view, Cell cell, bool someAreBarred) {
  if (view.isWinning(cell)) return Highlight::Winning;
  if (view.markAt(cell) != Mark::None) return highlightOfMark(view, cell);
  return highlightOfEmpty(view, cell, someAreBarred);
}

void addCaptions(CellPicture& picture, const GameView& view, Cell cell, bool startsLayer) {
  const Mark winner = view.closedBy(cell).value_or(Mark::None);
  const std::string result =
      winner == Mark::None ? "closed" : fmt::format("{} won", symbolOf(winner));
  const int side = view.subBoardSide();
  if (picture.isClosed && side > 0 && picture.coord.row % side == 0 &&
      picture.coord.col % side == 0) {
    picture.subBoardCaption = result;
    picture.captionColour = colourOf(view, winner);
  }
  if (!startsLayer) return;
  const int number = picture.numbers.layer;
  picture.layerCaption = picture.isClosed && side == 0
                             ? fmt::format("{} {}", number, result)
                             : fmt::format("{} {}", view.layerName(), number);
}

}  // namespace

BoardPicture pictureOf(const GameView& view, const Geometry& geometry, int origin,
                       std::span<const Coord> shown) {
  const bool someAreBarred = std::ranges::any_of(shown, [&](Coord coord) {
    const Cell cell = geometry.cellAt(coord);
    return view.markAt(cell) == Mark::None && !view.closedBy(cell) && !view.isPlayable(cell);
  });

  std::vector<CellPicture> cells;
  std::set<std::string> legend;
  for (const Coord coord : shown) {
    const Cell cell = geometry.cellAt(coord);
    CellPicture picture{.coord = coord,
                        .numbers = coord + Coord{origin, origin, origin},
                        .mark = view.markAt(cell),
                        .colour = colourOf(view, view.markAt(cell)),
                        .highlight = highlightOf(view, cell, someAreBarred),
                        .isClosed = view.closedBy(cell).has_value()};
    const Signs signs = signsOf(picture.highlight);
    const bool isEmpty = picture.mark == Mark::None;
    picture.symbol = isEmpty ? signs.ifEmpty : std::string(1, symbolOf(picture.mark));
    picture.text = isEmpty ? picture.symbol : signs.before + picture.symbol + signs.after;
    if (picture.highlight != Highlight::None) legend.insert(signs.legend);

    const bool startsLayer = cells.empty() || cells.back().coord.layer != coord.layer;
    addCaptions(picture, view, cell, startsLayer && geometry.shape().layers > 1);
    cells.push_back(std::move(picture));
  }
  return {std::move(cells), fmt::format("{}", fmt::join(legend, "  "))};
}

Colour colourOf(const GameView& view, Mark mark) {
  constexpr std::array kColoursOfSeats{Colour::Cyan, Colour::Red, Colour::Yellow, Colour::Magenta};
  if (mark == Mark::None) return Colour::Plain;
  if (const std::optional<Seat> owner = view.ownerOf(mark)) return kColoursOfSeats[indexOf(*owner)];
  // Where the seats share the usual marks, those keep their usual colours.
  if (mark == Mark::X) return Colour::Cyan;
  return mark == Mark::O ? Colour::Red : Colour::Plain;
}

}  // namespace tictactoe
