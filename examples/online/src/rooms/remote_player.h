#pragma once

#include <tictactoe/core/player.h>

#include <utility>

namespace tictactoe::online {

/// A player whose moves are chosen elsewhere: in a browser, or on a bot's thread. It never waits.
class RemotePlayer final : public Player {
 public:
  void receive(Move move) { move_ = move; }

  [[nodiscard]] std::string name() const override { return "remote player"; }
  std::optional<Move> chooseMove(const Position& /*position*/) override {
    return std::exchange(move_, std::nullopt);
  }

  /// The sender gets the refusal as the answer to its request.
  void onRefused(Move /*move*/, MoveResult /*reason*/) override {}

 private:
  std::optional<Move> move_;
};

}  // namespace tictactoe::online
