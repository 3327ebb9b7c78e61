#pragma once

// "Write a bot that never loses."
//
// Try each legal move on a copy of the game, assume the best reply, and take the move back. The bot
// knows no rule itself, so it also plays gravity and four corners.

#include <algorithm>
#include <limits>
#include <tuple>

#include "../complete/src/game.h"

/// Minimax with alpha-beta pruning, for two players. What is good for one is as bad for the other,
/// so one function scores for both, and the sign flips at each move.
class MinimaxBot final : public Player {
 public:
  /// It looks `depth` moves ahead. On 3x3, a depth of 9 is perfect play. The time grows
  /// exponentially with the depth, so a larger board needs a smaller one.
  MinimaxBot(std::string name, Mark mark, int depth)
      : Player(std::move(name), mark), depth_(depth) {
    if (depth < 1) throw std::invalid_argument("minimax must look at least one move ahead");
  }

  std::optional<Move> chooseMove(const Game& game) override {
    if (game.players().size() != 2) throw std::invalid_argument("minimax needs two players");
    Game trial = game.trialCopy();
    std::optional<Move> bestMove;
    int bestScore = -kInfinity;
    for (const Move move : game.legalMoves()) {
      const int score = scoreOfMove(trial, move, depth_, bestScore, kInfinity);
      if (score > bestScore) {
        bestScore = score;
        bestMove = move;
      }
    }
    return bestMove;
  }

 private:
  static constexpr int kInfinity = std::numeric_limits<int>::max();

  /// The score for the player who makes the move.
  static int scoreOfMove(Game& trial, Move move, int depth, int alpha, int beta) {
    std::ignore = trial.play(move);
    const int opponentsScore = scoreOfPosition(trial, depth - 1, -beta, -alpha);
    std::ignore = trial.undo();
    return -opponentsScore;
  }

  /// The score for the player to move: above 0 for a win, below 0 for a loss, and further from 0
  /// the sooner it comes. That player is already sure of `alpha` by another line of play, and the
  /// opponent can keep them from getting more than `beta`.
  static int scoreOfPosition(Game& trial, int depth, int alpha, int beta) {
    const GameStatus status = trial.status();
    if (status == GameStatus::Won) return -(depth + 1);  // The opponent has just won.
    if (status == GameStatus::Drawn || depth == 0) return 0;

    for (const Move move : trial.legalMoves()) {
      alpha = std::max(alpha, scoreOfMove(trial, move, depth, alpha, beta));
      if (alpha >= beta) break;  // The opponent would never let the game come here.
    }
    return alpha;
  }

  int depth_;
};
