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

/// A whole game of whole-board scans would take hours on a large board. So this one starts to scan
/// when the board is half full, where a scan has about its average cost.
class ScanFromHalfWay final : public WinningStrategy {
 public:
  void start(const Geometry& geometry) override { scan_.start(geometry); }
  [[nodiscard]] bool completesLine(const Board& board, Cell cell) const override {
    return board.markCount() > board.cellCount() / 2 && scan_.completesLine(board, cell);
  }

 private:
  WholeBoardScan scan_;
};

void playAll(Game& game, std::span<const Move> moves) {
  for (const Move move : moves) benchmark::DoNotOptimize(game.play(move));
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

  Game game(rules, std::make_unique<Strategy>());
  std::size_t next = 0;
  std::size_t played = 0;
  std::chrono::duration<double, std::nano> time{};
  while (state.KeepRunning()) {
    std::span<const Move> moves = games[next++ % games.size()];
    if (std::is_same_v<Strategy, ScanFromHalfWay>) {
      constexpr std::size_t kMovesTimed = 20;
      playAll(game, moves.first(moves.size() / 2));
      moves = moves.subspan(moves.size() / 2, kMovesTimed);
    }
    const auto start = Stopwatch::now();
    playAll(game, moves);
    time += Stopwatch::now() - start;
    played += moves.size();
    std::ignore = game.reset();
  }
  state.counters["ns_per_move"] = time.count() / static_cast<double>(played);
}

void smallBoards(benchmark::internal::Benchmark* benchmark) {
  benchmark->Args({3, 3})->Args({8, 8})->Args({15, 5})->Args({30, 30});
}

void largeBoards(benchmark::internal::Benchmark* benchmark) {
  for (const int side : {100, 300, 1000}) benchmark->Args({side, side});
}

BENCHMARK(move<WholeBoardScan>)->Apply(smallBoards);
BENCHMARK(move<ScanFromHalfWay>)->Name("move<WholeBoardScan>")->Apply(largeBoards);
BENCHMARK(move<LineScanStrategy>)->Apply(smallBoards)->Apply(largeBoards);
BENCHMARK(move<SumArrayStrategy>)->Apply(smallBoards)->Apply(largeBoards);

}  // namespace
}  // namespace tictactoe
