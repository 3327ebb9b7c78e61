#pragma once

#include "old_console/screen/keys.h"
#include "old_console/table.h"

namespace tictactoe::inline old {

/// What keys do while a menu, the help or a file name has the keyboard.
class Dialogs {
 public:
  Dialogs(Table& table, ScreenState& state) : table_(table), state_(state) {}

  void open(Focus dialog);

  /// Returns whether the game or its players may have been replaced.
  bool handle(Action action, char32_t typed);

 private:
  bool inVariantMenu(Action action);
  bool inPlayersMenu(Action action);
  bool inFileName(Action action, char32_t typed);
  void changeDraft(int step);
  bool close(const Reply& reply);

  Table& table_;
  ScreenState& state_;
};

/// Where a key moves the selection in a list of `count` entries.
int movedSelection(int selected, int count, Action action);

}  // namespace tictactoe::inline old
