#include <future>
#include <limits>
#include <thread>

#include "bots/bot.h"
#include "bots/line_search.h"
#include "bots/monte_carlo.h"
#include "bots/search_copy.h"
#include "bots/tactics.h"
#include "tictactoe/bots/solver.h"

namespace tictactoe {
namespace {

/// With more moves than this to choose from, counting lines beats random playouts.
constexpr std::size_t kWideGame = 30;
constexpr std::size_t kMostCandidates = 256;

/// The centre if it may be played, or else any move.
Move openingMove(const Position& position, Dice& dice, Deadline& deadline) {
  const Geometry& geometry = position.rules().geometry();
  const Shape shape = geometry.shape();
  const Move centre{geometry.cellAt({shape.rows / 2, shape.cols / 2, shape.layers / 2}),
                    position.rules().marksOf(position.state().toMove).front()};
  return position.check(centre) == MoveResult::Accepted
             ? centre
             : RandomMoves(dice, deadline).pick(position);
}

Move strongMove(const Position& position, Dice& dice, const SearchLimits& limits) {
  Deadline deadline(limits);
  Position copy = searchCopy(position);
  Tactics tactics(copy, deadline);
  if (const std::optional<Move> win = tactics.winningMove()) return *win;

  const bool wide = tactics.moves().size() > kWideGame || tactics.isLargeBoard();
  if (wide && copy.rules().searchHints().linesAreGood) {
    if (copy.state().board.markCount() == 0 || tactics.moves().empty()) {
      return openingMove(copy, dice, deadline);
    }
    if (copy.rules().searchHints().lineRace) {
      return LineSearch(copy, deadline).choose(tactics.moves());
    }
    // Something other than a line may end the game, and counting lines would not see it coming.
    const std::vector<Move> safe = tactics.safeMoves(dice, kMostCandidates, /*nearFirst=*/true);
    return LineSearch(copy, deadline).choose(safe.empty() ? tactics.moves() : safe);
  }
  const std::vector<Move> safe = tactics.safeMoves(dice, kMostCandidates, /*nearFirst=*/true);
  if (safe.empty()) return tactics.lastResort(openingMove(copy, dice, deadline));
  constexpr int kEndless = std::numeric_limits<int>::max() / 2;
  return MonteCarlo(copy, dice, deadline)
      .choose(safe,
              {.rounds = kEndless, .moves = std::uint64_t{1} << 62, .bytes = memoryBytes(limits)});
}

}  // namespace

Move HardBot::think(const Position& position, Dice& dice, const SearchLimits& limits) {
  if (position.rules().seatCount() > 2) return strongMove(position, dice, limits);

  const std::size_t backupMemory = limits.memoryMiB / 4;
  std::packaged_task<Move(std::stop_token)> prepare([&](const std::stop_token& stop) {
    return strongMove(position, dice,
                      {.time = limits.time,
                       .memoryMiB = backupMemory,
                       .stop = stop,
                       .clock = limits.clock,
                       .isCancelled = limits.isCancelled});
  });
  std::future<Move> backup = prepare.get_future();
  std::jthread helper(std::move(prepare));  // Stopped and joined however this function ends.
  const std::stop_callback passOnStop(limits.stop, [&] { helper.request_stop(); });

  SearchLimits solverLimits = limits;
  solverLimits.memoryMiB -= backupMemory;
  const Solution solution = solve(position, solverLimits);
  return solution.move ? *solution.move : backup.get();
}

}  // namespace tictactoe
