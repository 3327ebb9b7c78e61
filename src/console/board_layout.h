#pragma once

#include <optional>
#include <vector>

#include "text/canvas.h"
#include "tictactoe/core/geometry.h"

namespace tictactoe {

/// Where each cell goes in a given room. It picks the largest cells that fit; if even the smallest
/// do not, it shows the part of the board around the focus.
class BoardLayout {
 public:
  /// The visible rows, columns or layers.
  struct Span {
    int first = 0;
    int count = 0;
    [[nodiscard]] int end() const { return first + count; }
  };

  struct Room {
    Point corner;
    Extent extent;
    bool largeCells = true;
    bool centred = true;
  };

  BoardLayout(Shape shape, int subBoardSide, Room room, Coord focus);

  [[nodiscard]] Span rows() const { return rows_; }
  [[nodiscard]] Span cols() const { return cols_; }
  [[nodiscard]] Span layers() const { return layers_; }
  [[nodiscard]] bool showsAll() const;
  [[nodiscard]] std::vector<Coord> visibleCells() const;

  [[nodiscard]] Extent cellExtent() const { return cell_; }

  /// How many cells lie between two ruled lines; 0 if there are no lines.
  [[nodiscard]] int ruling() const { return ruling_; }

  /// The top left corner of a cell.
  [[nodiscard]] Point cornerOf(Coord coord) const;

  /// Whether row labels go to the left of this layer.
  [[nodiscard]] bool startsBand(int layer) const {
    return (layer - layers_.first) % layersInBand_ == 0;
  }

  [[nodiscard]] std::optional<Coord> cellAt(Point point) const;

 private:
  bool tryCells(Extent cell, int ruling, int mostBands);
  void scrollTo(Coord focus);
  [[nodiscard]] int length(int cells, int cellLength) const;
  [[nodiscard]] int headingHeight() const { return shape_.layers > 1 ? 2 : 1; }
  [[nodiscard]] Extent layerPitch() const;
  [[nodiscard]] Extent wholeExtent() const;

  Shape shape_;
  Room room_;
  int labelWidth_;
  Extent cell_;
  int ruling_ = 0;
  int layersInBand_ = 1;
  Span rows_;
  Span cols_;
  Span layers_;
};

}  // namespace tictactoe
