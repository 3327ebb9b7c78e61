#pragma once

#include <string>
#include <utility>

#include "tictactoe/console/prompt.h"
#include "tictactoe/core/player.h"

namespace tictactoe {

/// A person. They enter moves at a `Prompt`, which must outlive this player, and may get one wrong.
class HumanPlayer final : public Player {
 public:
  HumanPlayer(std::string name, Prompt& prompt) : name_(std::move(name)), prompt_(prompt) {}

  [[nodiscard]] std::string name() const override { return name_; }
  std::optional<Move> chooseMove(const Position& position) override;
  void onRefused(Move move, MoveResult reason) override;

 private:
  std::string name_;
  Prompt& prompt_;
  const Position* askedAbout_ = nullptr;  ///< The position of the last `chooseMove`.
};

}  // namespace tictactoe
