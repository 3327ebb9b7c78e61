#pragma once

#include "old_console/bot_factory.h"
#include "old_console/line/board_view.h"
#include "old_console/line/prompt.h"
#include "old_console/table.h"

namespace tictactoe::inline old {

/// Line mode. A `Match` plays the moves, and whatever else a person types is handled here.
class LineConsole {
 public:
  LineConsole(Table& table, Prompt& prompt, BoardView& view, BotFactory makeBot)
      : table_(table), prompt_(prompt), view_(view), makeBot_(std::move(makeBot)) {}

  /// Returns on `quit`.
  void run();

 private:
  void playMatch();
  Reply follow(const Instruction& instruction);
  Reply changeBoard(const Instruction& instruction);
  Reply useFile(const Instruction& instruction);
  Reply hint();
  Reply letBotPlay();
  [[nodiscard]] std::string help() const;
  [[nodiscard]] std::string history() const;

  Table& table_;
  Prompt& prompt_;
  BoardView& view_;
  BotFactory makeBot_;
};

}  // namespace tictactoe::inline old
