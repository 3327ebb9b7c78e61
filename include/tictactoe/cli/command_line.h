#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "tictactoe/bots/search_limits.h"
#include "tictactoe/core/game_observer.h"
#include "tictactoe/core/player.h"
#include "tictactoe/variants/catalogue.h"

namespace tictactoe {

/// Your own classes, by the names that choose them on the command line. Letter case does not matter
/// in a name. One that the program already has, such as `easy`, now means yours.
struct Extensions {
  /// For `--players human,NAME`. One is made for each seat, and lasts until the seat changes hands.
  /// On the full screen it thinks on another thread, and should return once `limits.shouldStop()`.
  using MakePlayer = std::function<std::unique_ptr<Player>(std::string name, std::uint64_t seed,
                                                           SearchLimits limits)>;

  /// For `--strategy NAME`. One is made for each board.
  using MakeStrategy = std::function<std::unique_ptr<WinningStrategy>()>;

  /// For `--observers NAME,...` in `play`, `run` and `match`. One is made, and hears every game. It
  /// hears nothing when the player opens a file or changes the board: the next event shows that
  /// game.
  using MakeObserver = std::function<std::unique_ptr<GameObserver>()>;

  std::map<std::string, MakePlayer> players{};
  std::map<std::string, MakeStrategy> strategies{};
  std::map<std::string, MakeObserver> observers{};
};

/// The whole `tictactoe` program, with the variants in `catalogue`. Call it from `main`, with the
/// arguments of `main`, and return its result.
///
/// It uses the standard streams and the terminal, and reports every error itself.
[[nodiscard]] int runCommandLine(int argc, const char* const* argv, const Catalogue& catalogue);

/// The same, with players, strategies and observers of your own.
[[nodiscard]] int runCommandLine(int argc, const char* const* argv, const Catalogue& catalogue,
                                 const Extensions& extensions);

}  // namespace tictactoe
