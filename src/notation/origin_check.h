#pragma once

#include <algorithm>
#include <string>

#include "notation/command.h"

namespace tictactoe {

/// Watches moves that were read as counting from 0, for signs that they count from 1: none uses 0,
/// and some reach exactly one past the edge.
class OriginCheck {
 public:
  explicit OriginCheck(Shape shape) : shape_(shape) {}

  void note(const Command& command) {
    if (!command.isMove()) return;
    note(command.coord.col, shape_.cols);
    if (command.kind == Command::Kind::Place) note(command.coord.row, shape_.rows);
    if (shape_.layers > 1) note(command.coord.layer, shape_.layers);
  }

  /// A sentence to add to a notice, or nothing.
  [[nodiscard]] std::string advice() const {
    return reachesOnePast_ && fitsOne_ ? ". These moves seem to count from 1; if so, add --origin 1"
                                       : "";
  }

 private:
  void note(int index, int count) {
    fitsOne_ = fitsOne_ && index >= 1 && index <= count;
    reachesOnePast_ = reachesOnePast_ || index == count;
  }

  Shape shape_;
  bool fitsOne_ = true;
  bool reachesOnePast_ = false;
};

}  // namespace tictactoe
