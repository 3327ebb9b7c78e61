// Time should grow in step with the length of a script or a saved game.

#include <benchmark/benchmark.h>

#include <random>
#include <sstream>

#include "helpers/games.h"
#include "storage/saved_game.h"

namespace tictactoe {
namespace {

void runScript(benchmark::State& state) {
  std::string script;
  for (int commands = 0; commands < state.range(0); commands += 10) {
    script += "0,0\n0,1\n0,2\n1,1\n1,0\n1,2\n2,1\n2,0\n2,2\nreset\n";
  }
  while (state.KeepRunning()) {
    PreparedGame prepared = gameOf("classic");
    std::stringbuf bytes(script);
    readScript(bytes, {}, [&](const Command& command) {
      benchmark::DoNotOptimize(applyCommand(command, prepared.game));
    });
  }
}
BENCHMARK(runScript)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

PreparedGame longGame(std::int64_t moves) {
  PreparedGame prepared = gameOf("classic", "", boardOf(1000, 1000, 1000));
  std::mt19937 random(1);
  std::uniform_int_distribution<int> side(0, 999);
  while (prepared.game.history().size() < moves) {
    std::ignore = prepared.game.play({.row = side(random), .col = side(random)});
  }
  return prepared;
}

void saveGame(benchmark::State& state) {
  const PreparedGame prepared = longGame(state.range(0));
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(writeSavedGame(prepared.setup, prepared.game));
  }
}
BENCHMARK(saveGame)->Arg(50'000)->Arg(500'000)->Unit(benchmark::kMillisecond);

void loadGame(benchmark::State& state) {
  const auto [setup, game] = longGame(state.range(0));
  const std::string text = writeSavedGame(setup, game);
  while (state.KeepRunning()) {
    std::stringbuf bytes(text);
    benchmark::DoNotOptimize(readSavedGame(bytes, standardFactory()).game.history().size());
  }
}
BENCHMARK(loadGame)->Arg(50'000)->Arg(500'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tictactoe
