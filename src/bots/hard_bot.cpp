#include <future>
#include <limits>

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
    if (copy.state().ply == 0 || tactics.moves().empty()) return openingMove(copy, dice, deadline);
    return LineSearch(copy, deadline).choose(tactics.moves());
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

  std::stop_source stopBackup;
  const std::stop_callback passOnStop(limits.stop, [&] { stopBackup.request_stop(); });
  const SearchLimits backupLimits{.time = limits.time,
                                  .memoryMiB = limits.memoryMiB / 4,
                                  .stop = stopBackup.get_token(),
                                  .clock = limits.clock};
  SearchLimits solverLimits = limits;
  solverLimits.memoryMiB -= backupLimits.memoryMiB;

  auto backup =
      std::async(std::launch::async, [&] { return strongMove(position, dice, backupLimits); });
  const Solution solution = solve(position, solverLimits);
  if (!solution.move) return backup.get();
  stopBackup.request_stop();
  return *solution.move;
}

}  // namespace tictactoe
