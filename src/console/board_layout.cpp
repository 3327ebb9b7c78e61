#include "console/board_layout.h"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int kLayerGap = 2;

BoardLayout::Span spanAround(int focus, int count, int total) {
  count = std::clamp(count, 1, total);
  return {std::clamp(focus - (count / 2), 0, total - count), count};
}

}  // namespace

BoardLayout::BoardLayout(Shape shape, int subBoardSide, Room room, Coord focus)
    : shape_(shape),
      room_(room),
      labelWidth_(static_cast<int>(std::to_string(shape.rows).size()) + 1),
      rows_{0, shape.rows},
      cols_{0, shape.cols},
      layers_{0, shape.layers} {
  const int ruling = std::max(1, subBoardSide);
  const Extent small{std::max(3, static_cast<int>(std::to_string(shape.cols).size()) + 1), 1};
  const bool fits = (room.largeCells && tryCells({7, 3}, ruling, 1)) ||
                    (room.largeCells && tryCells({5, 1}, ruling, 1)) ||
                    tryCells(small, ruling, 1) || tryCells(small, subBoardSide, shape.layers);
  if (!fits) scrollTo(focus);
  if (room.centred) {
    room_.corner.x += std::max(0, room.extent.width - wholeExtent().width) / 2;
    room_.corner.y += std::max(0, room.extent.height - wholeExtent().height) / 2;
  }
}

bool BoardLayout::tryCells(Extent cell, int ruling, int mostBands) {
  cell_ = cell;
  ruling_ = ruling;
  const int widest = std::clamp((room_.extent.width - labelWidth_ + kLayerGap) / layerPitch().width,
                                1, shape_.layers);
  const int bands = (shape_.layers + widest - 1) / widest;
  layersInBand_ = (shape_.layers + bands - 1) / bands;
  return bands <= mostBands && wholeExtent().width <= room_.extent.width &&
         wholeExtent().height <= room_.extent.height;
}

void BoardLayout::scrollTo(Coord focus) {
  ruling_ = 0;
  rows_ = spanAround(focus.row, room_.extent.height - headingHeight(), shape_.rows);
  cols_ = spanAround(focus.col, (room_.extent.width - labelWidth_) / cell_.width, shape_.cols);
  layersInBand_ = std::max(1, (room_.extent.width - labelWidth_ + kLayerGap) / layerPitch().width);
  const int bands = std::max(1, (room_.extent.height + 1) / layerPitch().height);
  layers_ = spanAround(focus.layer, bands * layersInBand_, shape_.layers);
}

int BoardLayout::length(int cells, int cellLength) const {
  return (cells * cellLength) + (ruling_ > 0 ? (cells / ruling_) + 1 : 0);
}

Extent BoardLayout::layerPitch() const {
  return {length(cols_.count, cell_.width) + kLayerGap,
          headingHeight() + length(rows_.count, cell_.height) + 1};
}

Extent BoardLayout::wholeExtent() const {
  const int bands = (layers_.count + layersInBand_ - 1) / layersInBand_;
  return {labelWidth_ + (std::min(layersInBand_, layers_.count) * layerPitch().width) - kLayerGap,
          (bands * layerPitch().height) - 1};
}

bool BoardLayout::showsAll() const {
  return rows_.count == shape_.rows && cols_.count == shape_.cols && layers_.count == shape_.layers;
}

std::vector<Coord> BoardLayout::visibleCells() const {
  std::vector<Coord> cells;
  for (int layer = layers_.first; layer < layers_.end(); ++layer) {
    for (int row = rows_.first; row < rows_.end(); ++row) {
      for (int col = cols_.first; col < cols_.end(); ++col) cells.push_back({row, col, layer});
    }
  }
  return cells;
}

Point BoardLayout::cornerOf(Coord coord) const {
  const int place = coord.layer - layers_.first;
  return {room_.corner.x + labelWidth_ + (place % layersInBand_ * layerPitch().width) +
              length(coord.col - cols_.first, cell_.width),
          room_.corner.y + headingHeight() + (place / layersInBand_ * layerPitch().height) +
              length(coord.row - rows_.first, cell_.height)};
}

std::optional<Coord> BoardLayout::cellAt(Point point) const {
  for (const Coord coord : visibleCells()) {
    const Point corner = cornerOf(coord);
    const bool across = point.x >= corner.x && point.x < corner.x + cell_.width;
    if (across && point.y >= corner.y && point.y < corner.y + cell_.height) return coord;
  }
  return std::nullopt;
}

}  // namespace tictactoe
