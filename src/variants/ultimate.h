#pragma once

#include <optional>
#include <string>

#include "tictactoe/core/position.h"
#include "variants/two_seat_rules.h"

namespace tictactoe {

/// Nine 3x3 sub-boards. A move's place within its sub-board names the sub-board for the reply; if
/// that one is won or full, any open one will do. Three won sub-boards in a line win the game.
class Ultimate final : public TwoSeatRules {
 public:
  Ultimate();

  [[nodiscard]] std::span<const Mark> marksOf(Seat seat) const override;
  [[nodiscard]] bool allows(const State& state, Move move) const override;
  Outcome play(Turn& turn, Move move) const override;
  void legalMoves(const State& state, std::vector<Move>& out) const override;

  [[nodiscard]] static std::optional<Mark> closedBy(const State& state, Cell cell);

  /// Whether `cell` is in one of the sub-boards that won the game, and holds no mark of the loser.
  [[nodiscard]] static bool isPartOfWin(const State& state, Cell cell);

  [[nodiscard]] static std::string prompt(const State& state);
  [[nodiscard]] static std::string whyRefused(const State& state, Move move);
  [[nodiscard]] static std::string whyEnded(const Position& position);
};

}  // namespace tictactoe
