#pragma once

#include <optional>

#include "move.h"

/// Where a person's moves come from: a console here, but it could be a window or a socket.
class Prompt {
 public:
  virtual ~Prompt() = default;

  /// The cell that the person with `mark` enters, which may be illegal. Nothing if they ask for
  /// something else, such as an undo.
  virtual std::optional<Coord> askForMove(Mark mark) = 0;

  virtual void explainRefusal(MoveResult reason) = 0;
};
