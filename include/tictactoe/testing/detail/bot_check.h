#pragma once

// The part of the rules suite that compares the bots with plain minimax.

#include <algorithm>
#include <atomic>
#include <limits>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "tictactoe/bots/bots.h"
#include "tictactoe/bots/solver.h"

namespace tictactoe::detail {

/// Plain minimax for the seat to move, against all the others. It gives up on a large tree.
class TurnMinimax {
 public:
  static constexpr int kToTheEnd = std::numeric_limits<int>::max();

  /// Looks `turns` turns ahead, this one included.
  TurnMinimax(Position& position, int turns, int mostMoves)
      : position_(position), seat_(position.state().toMove), turns_(turns), movesLeft_(mostMoves) {}

  /// Whether the seat can get `score` or better, where a win is 1, a loss -1, and all else 0.
  bool canGet(int score) { return canGet(score, turns_); }
  bool canGetAfter(Move move, int score) { return canGetAfter(move, score, turns_); }

  /// If so, its answers mean nothing.
  [[nodiscard]] bool gaveUp() const { return movesLeft_ < 0; }

 private:
  bool canGet(int score, int turns) {
    const bool isOurs = position_.state().toMove == seat_;
    std::vector<Move> moves;
    position_.legalMoves(moves);
    const auto suitsMover = [&](Move move) {
      return gaveUp() || canGetAfter(move, score, turns) == isOurs;
    };
    return std::ranges::any_of(moves, suitsMover) == isOurs;
  }

  bool canGetAfter(Move move, int score, int turns) {
    const Seat mover = position_.state().toMove;
    --movesLeft_;
    position_.make(move);
    if (position_.state().toMove != mover) --turns;
    const Outcome outcome = position_.outcome();
    bool can = score <= 0;
    if (outcome.isDecisive()) can = outcome.favours(seat_);
    if (!outcome.isOver() && turns > 0) can = canGet(score, turns);
    position_.unmake();
    return can;
  }

  Position& position_;
  Seat seat_;
  int turns_;
  int movesLeft_;
};

/// Its clock counts how often it is read, so a slow machine gets the same answers.
inline SearchLimits limitedToLooks(int looks) {
  return {.time = Seconds(looks),
          .clock = [ticks = std::make_shared<std::atomic<int>>()] { return Seconds(++*ticks); }};
}

/// One thing that a move must achieve, if any move can.
struct Duty {
  int turns;
  int score;
  const char* fault;
};

inline bool isNeglected(const Duty& duty, Move move, Position& position) {
  TurnMinimax minimax(position, duty.turns, duty.turns == TurnMinimax::kToTheEnd ? 2000 : 150'000);
  return !minimax.canGetAfter(move, duty.score) && minimax.canGet(duty.score) && !minimax.gaveUp();
}

inline void checkBot(BotLevel level, const std::string& name, const std::vector<Duty>& duties,
                     Position& position) {
  // `Hard` uses all the time it gets. So it gets little at first, and plenty only if that fails.
  const char* fault = nullptr;
  for (const int looks : {16, 2000}) {
    const Move move = makeBot(level, name, position.key(), limitedToLooks(looks))
                          ->chooseMove(position)
                          .value_or(Move{});
    if (position.check(move) != MoveResult::Accepted) {
      throw std::logic_error(name + " has no legal move");
    }
    const auto neglected = std::ranges::find_if(
        duties, [&](const Duty& duty) { return isNeglected(duty, move, position); });
    if (neglected == duties.end()) return;
    fault = neglected->fault;
  }
  throw std::logic_error(name + fault);
}

inline void checkSolver(Position& position) {
  TurnMinimax minimax(position, TurnMinimax::kToTheEnd, 2000);
  using enum Verdict::Value;
  const Verdict::Value unlessWon = minimax.canGet(0) ? Draw : Loss;
  const Verdict::Value value = minimax.canGet(1) ? Win : unlessWon;
  if (minimax.gaveUp()) return;
  const Verdict::Value solved = solve(position, limitedToLooks(200)).verdict.value;
  if (solved != value && solved != Unknown) {
    throw std::logic_error("the solver disagrees with minimax");
  }
}

/// Throws at the first fault. Past 1,024 cells the bots promise less, and nothing is checked.
inline void checkBots(Position& position) {
  if (position.state().board.cellCount() > 1024) return;
  std::vector<Duty> duties{{1, 1, " misses a win within its turn"},
                           {2, 0, " allows a loss by the end of the next turn"}};
  checkBot(BotLevel::Easy, "easy", duties, position);
  checkBot(BotLevel::Medium, "medium", duties, position);
  if (position.rules().seatCount() == 2) {
    checkSolver(position);
    duties.push_back({TurnMinimax::kToTheEnd, 1, " throws away a win that minimax sees"});
    duties.push_back({TurnMinimax::kToTheEnd, 0, " throws away a draw that minimax sees"});
  }
  checkBot(BotLevel::Hard, "hard", duties, position);
}

}  // namespace tictactoe::detail
