#pragma once

#include <algorithm>

#include "platform/terminal.h"

namespace tictactoe {

/// What a key stands for outside a text field. Case is ignored, `h` `j` `k` `l` are arrows,
/// Space is Enter, and Ctrl-S is `s`.
constexpr Key asCommand(Key typed) {
  const Key letter = typed >= 'A' && typed <= 'Z' ? typed - 'A' + 'a' : typed;
  if (letter == 'h') return key::kLeft;
  if (letter == 'j') return key::kDown;
  if (letter == 'k') return key::kUp;
  if (letter == 'l') return key::kRight;
  if (letter == key::kControlS) return 's';
  return letter == ' ' ? key::kEnter : letter;
}

/// Where a key moves the selection in a list of `count` entries.
constexpr int movedSelection(int selected, int count, Key pressed) {
  constexpr int kPage = 10;
  if (pressed == key::kUp) --selected;
  if (pressed == key::kDown) ++selected;
  if (pressed == key::kPageUp) selected -= kPage;
  if (pressed == key::kPageDown) selected += kPage;
  if (pressed == key::kHome) selected = 0;
  if (pressed == key::kEnd) selected = count;
  return std::clamp(selected, 0, count - 1);
}

}  // namespace tictactoe
