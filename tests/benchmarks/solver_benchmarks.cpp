// scripts/benchmark-releases also compiles this file against each release, so it keeps to the
// public headers of the first.

#include <benchmark/benchmark.h>

#include "benchmarks/solver_cases.h"
#include "tictactoe/bots/solver.h"
#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/variants/catalogue.h"

#ifndef RELEASE
#define RELEASE "today"
#endif

namespace tictactoe {
namespace {

using solver_cases::Case;

Position positionOf(const Case& problem) {
  const Catalogue catalogue = Catalogue::standard();
  const Settings settings{
      .rows = problem.rows, .cols = problem.cols, .winLength = problem.winLength};
  Position position(catalogue.find(problem.variant).makeRules(settings),
                    std::make_unique<LineScanStrategy>());
  for (const int cell : problem.cellsPlayed) {
    position.make({Cell{cell}, position.rules().marksOf(position.state().toMove).front()});
  }
  return position;
}

/// The time is the mean for one position.
void solveEach(benchmark::State& state, const std::vector<Case>& cases) {
  std::vector<Position> positions;
  positions.reserve(cases.size());
  for (const Case& problem : cases) positions.push_back(positionOf(problem));

  while (state.KeepRunningBatch(std::ssize(cases))) {
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const Verdict verdict = solve(positions[i], {.time = Seconds(3600)}).verdict;
      if (verdict.plies.value_or(0) != cases[i].plies) state.SkipWithError("wrong answer");
    }
  }
}

#define SOLVE(name, ...)                          \
  BENCHMARK_CAPTURE(solveEach, name, __VA_ARGS__) \
      ->Name("solve/" #name "/" RELEASE)          \
      ->Unit(benchmark::kMillisecond)

SOLVE(gravity_early_short, solver_cases::earlyShort());
SOLVE(gravity_middle_short, solver_cases::middleShort());
SOLVE(gravity_middle_long, solver_cases::middleLong());
SOLVE(gravity_late, solver_cases::late());

SOLVE(gravity_5x5, {{.variant = "gravity", .rows = 5, .cols = 5, .winLength = 4}});
SOLVE(gravity_4x6, {{.variant = "gravity", .rows = 4, .cols = 6, .winLength = 4, .plies = 24}});
SOLVE(gravity_8x8_three,
      {{.variant = "gravity", .rows = 8, .cols = 8, .winLength = 3, .plies = 9}});
SOLVE(4x4_three, {{.variant = "classic", .rows = 4, .cols = 4, .winLength = 3, .plies = 5}});
SOLVE(4x4_four, {{.variant = "classic", .rows = 4, .cols = 4, .winLength = 4}});
SOLVE(5x5_four, {{.variant = "classic", .rows = 5, .cols = 5, .winLength = 4}});
SOLVE(5x6_four, {{.variant = "classic", .rows = 5, .cols = 6, .winLength = 4, .plies = 11}});
SOLVE(misere_4x4, {{.variant = "misere", .rows = 4, .cols = 4, .winLength = 4}});

}  // namespace
}  // namespace tictactoe
