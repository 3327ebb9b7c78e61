#include <benchmark/benchmark.h>

#include <bit>

#include "bots/limits.h"
#include "bots/random_moves.h"
#include "bots/search_copy.h"
#include "helpers/games.h"
#include "tictactoe/bots/bots.h"
#include "tictactoe/bots/solver.h"
#include "tictactoe/bots/tree_count.h"

namespace tictactoe {
namespace {

constexpr std::uint64_t kSequencesOfSeven = 57'657'600;

/// The yardstick: 4x4 and nothing else, a bit for each cell. It makes and judges every move.
std::uint64_t walkBits(unsigned mover, unsigned other, int depth, std::uint64_t& wins) {
  static constexpr std::array<unsigned, 10> kLines{0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111,
                                                   0x2222, 0x4444, 0x8888, 0x8421, 0x1248};
  std::uint64_t sequences = 0;
  for (unsigned empty = 0xffff & ~(mover | other); empty != 0; empty &= empty - 1) {
    const unsigned after = mover | (1U << std::countr_zero(empty));
    const bool won =
        std::ranges::any_of(kLines, [after](unsigned line) { return (after & line) == line; });
    if (won) ++wins;
    if (depth == 1) ++sequences;
    if (depth > 1 && !won) sequences += walkBits(other, after, depth - 1, wins);
  }
  return sequences;
}

void bitboardWalk(benchmark::State& state) {
  while (state.KeepRunning()) {
    std::uint64_t wins = 0;
    if (walkBits(0, 0, 7, wins) != kSequencesOfSeven || wins != 316'800) {
      state.SkipWithError("wrong count");
    }
  }
}
BENCHMARK(bitboardWalk)->Unit(benchmark::kMillisecond);

/// With no memory to merge positions in, `countTree` makes every move too.
void countToDepthSeven(benchmark::State& state, std::size_t memoryMiB) {
  Position position(rulesOf("classic", boardOf(4, 4, 4)), std::make_unique<LineScanStrategy>());
  SearchLimits limits = ampleLimits();
  limits.memoryMiB = memoryMiB;
  while (state.KeepRunning()) {
    if (countTree(position, {.depth = 7}, limits).sequences.back() != kSequencesOfSeven) {
      state.SkipWithError("wrong count");
    }
  }
}
BENCHMARK_CAPTURE(countToDepthSeven, merging, 256)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(countToDepthSeven, everyMove, 0)->Unit(benchmark::kMillisecond);

void solveStart(benchmark::State& state, const char* variant, const Choices& choices,
                Verdict::Value value) {
  const PreparedGame prepared = gameOf(variant, "", choices);
  while (state.KeepRunning()) {
    if (solve(prepared.game.position(), ampleLimits()).verdict.value != value) {
      state.SkipWithError("wrong value");
    }
  }
}
BENCHMARK_CAPTURE(solveStart, 4x4_three, "classic", boardOf(4, 4, 3), Verdict::Value::Win)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveStart, 4x4_four, "classic", boardOf(4, 4, 4), Verdict::Value::Draw)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveStart, 5x5_four, "classic", boardOf(5, 5, 4), Verdict::Value::Draw)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveStart, gravity_4x6, "gravity", boardOf(4, 6, 4), Verdict::Value::Loss)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveStart, gravity_5x5, "gravity", boardOf(5, 5, 4), Verdict::Value::Draw)
    ->Unit(benchmark::kMillisecond);

/// Positions after 14 to 18 random moves, with 14 or more still to play.
void solveGravityMiddleGames(benchmark::State& state) {
  constexpr std::size_t kPositions = 40;
  const auto bot = makeBot(BotLevel::Random, "random", 1);
  std::vector<Position> positions;
  while (positions.size() < kPositions) {
    Position position(rulesOf("gravity"), std::make_unique<LineScanStrategy>());
    const int moves = 14 + static_cast<int>(positions.size() % 5);
    while (position.state().ply < moves && !position.outcome().isOver()) {
      position.make(bot->chooseMove(position).value_or(Move{}));
    }
    if (position.outcome().isOver()) continue;
    if (solve(position, ampleLimits()).verdict.plies.value_or(42) >= 14) {
      positions.push_back(std::move(position));
    }
  }
  while (state.KeepRunningBatch(kPositions)) {
    for (const Position& position : positions) {
      benchmark::DoNotOptimize(solve(position, ampleLimits()));
    }
  }
}
BENCHMARK(solveGravityMiddleGames)->Unit(benchmark::kMillisecond);

/// Makes and unmakes every move of 4x4 to depth 6, and does nothing else. Count its instructions
/// with callgrind.
std::int64_t walkPosition(Position& position, std::span<std::vector<Move>> lists) {
  position.legalMoves(lists.front());
  std::int64_t moves = std::ssize(lists.front());
  for (const Move move : lists.front()) {
    position.make(move);
    if (lists.size() > 1) moves += walkPosition(position, lists.subspan(1));
    position.unmake();
  }
  return moves;
}

void positionWalk(benchmark::State& state) {
  Position position(rulesOf("classic", boardOf(4, 4, 4)), std::make_unique<LineScanStrategy>());
  std::array<std::vector<Move>, 6> lists;
  std::int64_t moves = 0;
  while (state.KeepRunning()) moves += walkPosition(position, lists);
  state.SetItemsProcessed(moves);
}
BENCHMARK(positionWalk)->Unit(benchmark::kMillisecond);

/// Each move is picked, made and, at the end of the game, unmade.
void randomPlayouts(benchmark::State& state, const char* variant) {
  Position position(rulesOf(variant), std::make_unique<LineScanStrategy>());
  Dice dice(1);
  Deadline deadline(ampleLimits());
  RandomMoves random(dice, deadline);
  std::int64_t moves = 0;
  while (state.KeepRunning()) {
    while (!position.outcome().isOver()) position.make(random.pick(position));
    moves += position.state().ply;
    while (position.state().ply > 0) position.unmake();
  }
  state.SetItemsProcessed(moves);
}
BENCHMARK_CAPTURE(randomPlayouts, gomoku, "gomoku");
BENCHMARK_CAPTURE(randomPlayouts, gravity, "gravity");
BENCHMARK_CAPTURE(randomPlayouts, ultimate, "ultimate");

/// One move with 100 ms to think, on 1000x1000 with five in a row.
void botOnAHugeBoard(benchmark::State& state, BotLevel level) {
  const PreparedGame prepared =
      gameOf("gomoku", "500,500 499,499 500,501 10,10", boardOf(1000, 1000, 5));
  const auto bot = makeBot(level, "bot", 1, {.time = Seconds(0.1)});
  while (state.KeepRunning()) benchmark::DoNotOptimize(bot->chooseMove(prepared.game.position()));
}
BENCHMARK_CAPTURE(botOnAHugeBoard, easy, BotLevel::Easy)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(botOnAHugeBoard, medium, BotLevel::Medium)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(botOnAHugeBoard, hard, BotLevel::Hard)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

}  // namespace
}  // namespace tictactoe
