#pragma once

#include <memory>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/variants/variant.h"

namespace tictactoe::detail {

/// As when a saved game is opened: nothing is kept from an earlier start.
inline Position freshStartOf(Variant variant, const Settings& settings,
                             const OptionValues& options) {
  variant.optionValues.clear();
  return {withOptions(variant, options).makeRules(settings), std::make_unique<LineScanStrategy>()};
}

/// Plays the same random moves on two fresh starts, and throws where they part. It does so several
/// times, since two random set-ups may be equal by chance.
inline void requireSameGameEachTime(const Variant& variant, const Settings& settings,
                                    const OptionValues& options) {
  constexpr int kTries = 8;
  constexpr int kMostMoves = 10'000;  // The rules suite reports a game that never ends.
  for (int seed = 0; seed < kTries; ++seed) {
    Position one = freshStartOf(variant, settings, options);
    Position other = freshStartOf(variant, settings, options);
    std::mt19937 random(seed);
    std::vector<Move> moves;
    std::vector<Move> otherMoves;
    for (int ply = 0; ply < kMostMoves; ++ply) {
      one.legalMoves(moves);
      other.legalMoves(otherMoves);
      if (one.state() != other.state() || one.outcome() != other.outcome() || moves != otherMoves) {
        throw std::logic_error("the same settings and options gave two games that differ after " +
                               std::to_string(ply) + " moves. Take any seed from an Option");
      }
      if (moves.empty()) break;
      const Move move = moves[random() % moves.size()];
      one.make(move);
      other.make(move);
    }
  }
}

}  // namespace tictactoe::detail
