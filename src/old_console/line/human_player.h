#pragma once

#include "old_console/line/prompt.h"
#include "storage/game_factory.h"
#include "tictactoe/core/player.h"

namespace tictactoe::inline old {

/// A person at the prompt. If they ask for anything but a move, the player offers none, and the
/// request stays at the prompt for the console.
class HumanPlayer final : public Player {
 public:
  HumanPlayer(std::string name, Prompt& prompt, const PreparedGame& record)
      : name_(std::move(name)), prompt_(prompt), record_(record) {}

  [[nodiscard]] std::string name() const override { return name_; }
  std::optional<Move> chooseMove(const Position& position) override;
  void onRefused(Move move, MoveResult reason) override;

 private:
  std::string name_;
  Prompt& prompt_;
  const PreparedGame& record_;
  Command typed_;
};

}  // namespace tictactoe::inline old
