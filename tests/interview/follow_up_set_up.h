#pragma once

// Builds the interview answer with some of its follow-ups. scripts/check-patches defines PATCHED,
// for a copy of the answer to which it has applied every patch.

#include "interview/complete/src/sum_array_strategy.h"
#include "interview/complete/src/win_or_block_bot.h"
#include "interview/follow_ups/four_corners.h"
#include "interview/follow_ups/gravity.h"
#include "interview/follow_ups/minimax_bot.h"
#include "interview/plain_referee.h"

#ifdef PATCHED
#include "interview/complete/src/wild.h"
#endif

/// Stands for any rule that reads the history.
class NotInYourLastRow final : public MoveRule {
 public:
  bool allows(const Board& /*board*/, const MoveHistory& history, Move move) const override {
    for (int index = history.cursor() - 1; index >= 0; --index) {
      const Move earlier = history.moves()[index];
      if (earlier.mark == move.mark) return earlier.coord.row != move.coord.row;
    }
    return true;
  }
};

inline Move moveOf(PlainMove move) {
#ifdef PATCHED
  return {Mark{move.player}, {move.row, move.col}, Mark{move.placed}};
#else
  return {Mark{move.player}, {move.row, move.col}};
#endif
}

inline std::unique_ptr<WinningStrategy> strategyFor(const PlainRules& rules) {
  std::unique_ptr<WinningStrategy> strategy = std::make_unique<LineScanStrategy>(rules.winLength);
  if (rules.winLength == rules.size) strategy = std::make_unique<SumArrayStrategy>();
  if (rules.doCornersWin) return std::make_unique<FourCorners>(std::move(strategy));
  return strategy;
}

inline Game gameFor(const PlainRules& rules) {
  std::set<Coord> blocked;
  for (const auto& [row, col] : rules.blocked) blocked.insert({row, col});
  const Board board(rules.size, rules.size, blocked);

  Game::Players players;
  for (const char symbol : rules.players) {
    players.push_back(std::make_shared<WinOrBlockBot>(std::string{symbol}, Mark{symbol}));
  }

  Game::MoveRules moveRules;
  if (rules.hasGravity) moveRules.push_back(std::make_shared<Gravity>());
  if (rules.bansYourLastRow) moveRules.push_back(std::make_shared<NotInYourLastRow>());
#ifdef PATCHED
  if (rules.isWild) moveRules.push_back(std::make_shared<Wild>());
  if (rules.doLinesLose) return {board, players, strategyFor(rules), moveRules, LineResult::Loses};
#endif
  return {board, players, strategyFor(rules), moveRules};
}
