#pragma once

#include "old_console/screen/dialogs.h"
#include "old_console/screen/search_scheduler.h"

namespace tictactoe::inline old {

/// Turns actions into commands at the table and changes to the screen's state. It draws nothing.
class ScreenController {
 public:
  ScreenController(Table& table, Thinker& thinker, ScreenState& state);
  ScreenController(const ScreenController&) = delete;
  ScreenController& operator=(const ScreenController&) = delete;

  /// `typed` is the character of an `Action::Type`.
  void handle(Action action, char32_t typed = 0);
  void click(Coord cell);

  /// Lets bots act, and keeps the state valid for the position. Call it before each drawing.
  void update();

 private:
  bool inMoveList(Action action);
  void onBoard(Action action);
  void moveCursor(Action action);
  void place();
  void resize(int step);
  void changeWinLength(int step);
  void chooseMark(int step);
  void resetCursorAndMark();
  void report(const Reply& reply) { state_.message = reply.text; }
  void reportNewGame(const Reply& reply);

  Table& table_;
  ScreenState& state_;
  SearchScheduler searches_;
  Dialogs dialogs_;
  Subscription subscription_;
};

/// The command that Enter gives on the board.
Command commandAtCursor(const PreparedGame& record, const ScreenState& state);

}  // namespace tictactoe::inline old
