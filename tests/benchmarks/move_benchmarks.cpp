// The cost of one move through `Game::play`, validation included, for three ways to check a win.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <numeric>
#include <random>

#include "helpers/whole_board_scan.h"
#include "tictactoe/core/game.h"
#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/core/standard_rules.h"
#include "tictactoe/core/sum_array_strategy.h"

namespace tictactoe {
namespace {

using Stopwatch = std::chrono::steady_clock;

/// A whole game on cells in random order.
std::vector<Move> randomGame(const std::shared_ptr<const Rules>& rules, std::mt19937& random) {
  std::vector<int> cells(rules->geometry().cellCount());
  std::iota(cells.begin(), cells.end(), 0);
  std::ranges::shuffle(cells, random);
  Game game(rules, std::make_unique<LineScanStrategy>());
  for (const int cell : cells) std::ignore = game.play(rules->geometry().coordOf(Cell{cell}));
  return {game.history().moves().begin(), game.history().moves().end()};
}

/// Plays many different games, so that the processor cannot learn one by heart. Resets are not
/// timed.
template <typename Strategy>
void move(benchmark::State& state) {
  const auto side = static_cast<int>(state.range(0));
  const auto rules =
      std::make_shared<StandardRules>(Geometry::grid(side, side, static_cast<int>(state.range(1))));
  std::mt19937 random(1);
  std::vector<std::vector<Move>> games(std::max(1, 50'000 / (side * side)));
  for (std::vector<Move>& moves : games) moves = randomGame(rules, random);

  // A whole game of whole-board scans would take an hour, so on a large board it plays the opening.
  const std::size_t most = std::is_same_v<Strategy, WholeBoardScan> ? 100'000'000 / (side * side)
                                                                    : games.front().max_size();
  Game game(rules, std::make_unique<Strategy>());
  std::size_t next = 0;
  double played = 0;
  std::chrono::duration<double, std::nano> time{};
  while (state.KeepRunning()) {
    const std::span<const Move> moves = games[next++ % games.size()];
    const auto start = Stopwatch::now();
    for (const Move one : moves.first(std::min(most, moves.size()))) {
      benchmark::DoNotOptimize(game.play(one));
    }
    time += Stopwatch::now() - start;
    played += game.history().size();
    std::ignore = game.reset();
  }
  state.counters["ns_per_move"] = time.count() / played;
}

void boards(benchmark::internal::Benchmark* benchmark) {
  for (const int side : {3, 8, 30, 100, 300, 1000}) benchmark->Args({side, side});
  benchmark->Args({15, 5})->MinTime(1);
}

BENCHMARK(move<WholeBoardScan>)->Apply(boards);
BENCHMARK(move<LineScanStrategy>)->Apply(boards);
BENCHMARK(move<SumArrayStrategy>)->Apply(boards);

}  // namespace
}  // namespace tictactoe
