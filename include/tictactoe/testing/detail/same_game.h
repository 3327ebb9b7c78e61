#pragma once

#include <memory>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/variants/variant.h"

namespace tictactoe::detail {

/// Plays the same random moves on both, and returns after how many they differ, if they ever do.
inline std::optional<int> plyOfParting(Position one, Position other, int seed) {
  constexpr int kMostMoves = 10'000;  // The rules suite reports a game that never ends.
  std::mt19937 random(seed);
  std::vector<Move> moves;
  std::vector<Move> otherMoves;
  for (int ply = 0; ply < kMostMoves; ++ply) {
    one.legalMoves(moves);
    other.legalMoves(otherMoves);
    if (one.state() != other.state() || one.outcome() != other.outcome() || moves != otherMoves) {
      return ply;
    }
    if (moves.empty()) break;
    const Move move = moves[random() % moves.size()];
    one.make(move);
    other.make(move);
  }
  return std::nullopt;
}

inline void requireSameGameEachTime(const Variant& variant, const Settings& settings) {
  constexpr int kComparedGames = 8;  // Two random set-ups may be equal by chance.
  const auto freshStart = [&] {
    return Position(variant.makeRules(settings), std::make_unique<LineScanStrategy>());
  };
  for (int seed = 0; seed < kComparedGames; ++seed) {
    if (const std::optional<int> ply = plyOfParting(freshStart(), freshStart(), seed)) {
      throw std::logic_error("the same settings and options gave two games that differ after " +
                             std::to_string(*ply) + " moves. Take any seed from an Option");
    }
  }
}

}  // namespace tictactoe::detail
