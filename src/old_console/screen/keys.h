#pragma once

#include <cstdint>

#include "old_console/screen/screen_state.h"
#include "platform/terminal.h"

namespace tictactoe::inline old {

enum class Action : std::uint8_t {
  None,
  Up,
  Down,
  Left,
  Right,
  PageUp,
  PageDown,
  First,
  Last,
  Confirm,
  Cancel,
  Type,
  Erase,
  NextMark,
  Undo,
  Redo,
  MoveList,
  NewGame,
  Grow,
  Shrink,
  Lengthen,
  Shorten,
  Variants,
  Players,
  Hint,
  Analyse,
  Save,
  Open,
  Help,
  Quit,
};

constexpr bool isMotion(Action action) { return action >= Action::Up && action <= Action::Last; }

/// What a key means, given what has the keyboard.
Action actionFor(const Input& input, Focus focus);

}  // namespace tictactoe::inline old
