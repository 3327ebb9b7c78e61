// hint, solve and count: the commands that ask a question about one position.

#include <fmt/format.h>

#include <limits>

#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/progress_line.h"
#include "old_console/wording.h"
#include "text/errors.h"
#include "tictactoe/bots/solver.h"
#include "tictactoe/bots/tree_count.h"
#include "tictactoe/core/line_scan_strategy.h"

namespace tictactoe {
namespace {

/// Calls `search` with limits that report to a progress line, which is gone before any result.
template <typename Search>
auto withProgress(const Context& context, double seconds, const Search& search) {
  ProgressLine progress(context.err, context.errIsTerminal);
  SearchLimits limits = searchLimits(context.options, seconds);
  if (context.errIsTerminal) {
    limits.onProgress = [&, start = steadyTime()](std::uint64_t moves) {
      progress.show(fmt::format("{:.0f} s, {} million moves", (steadyTime() - start).count(),
                                moves / 1'000'000));
    };
  }
  return search(limits);
}

Json jsonOf(const Verdict& verdict) {
  return {{"value", nameOf(verdict.value)}, {"plies", orNull(verdict.plies)}};
}

void printSolutionAsJson(std::ostream& out, const Solution& solution, const Notation& notation) {
  Json json = jsonOf(solution.verdict);
  json["move"] = solution.move ? Json(notation.nameOf(*solution.move)) : Json();
  json["nodes"] = solution.nodes;
  std::string text = json.dump();
  if (solution.moves.empty()) {
    out << text << '\n';
    return;
  }
  // As JSON values, a million moves would take more memory than the search.
  text.pop_back();
  out << text << R"(,"moves":{)";
  const char* separator = "";
  for (const auto& [move, verdict] : solution.moves) {
    out << std::exchange(separator, ",") << Json(notation.nameOf(move)) << ':' << jsonOf(verdict);
  }
  out << "}}\n";
}

}  // namespace

void hintCommand(const Context& context) {
  const PreparedGame record = startingGame(context);
  const std::optional<Move> move = context.makeBot("hard", {})->chooseMove(record.game.position());
  if (!move) throw InputError("the game is over");
  if (context.options.json) {
    printJson(context.out, {{"move", notationOf(record).nameOf(*move)}});
  } else {
    context.out << notationOf(record).nameOf(*move) << '\n';
  }
}

void solveCommand(const Context& context) {
  const PreparedGame record = startingGame(context);
  const Solution solution =
      withProgress(context, context.options.time, [&](const SearchLimits& limits) {
        return context.options.all ? solveAll(record.game.position(), limits)
                                   : solve(record.game.position(), limits);
      });
  if (context.options.json) {
    printSolutionAsJson(context.out, solution, notationOf(record));
    return;
  }
  context.out << fmt::format("{}: {}\n", statusLine(record), describe(solution.verdict));
  if (solution.move)
    context.out << "Best move: " << notationOf(record).nameOf(*solution.move) << '\n';
  for (const auto& [move, verdict] : solution.moves) {
    context.out << fmt::format("  {:<10} {}\n", notationOf(record).nameOf(move), describe(verdict));
  }
  context.out << "Nodes: " << solution.nodes << '\n';
}

void countCommand(const Context& context) {
  const PreparedGame record = startingGame(context);
  Position position(record.game.position(), std::make_unique<LineScanStrategy>());
  const TreeCount count = withProgress(
      context, std::numeric_limits<double>::infinity(), [&](const SearchLimits& limits) {
        return countTree(position, {context.options.depth, context.options.positions}, limits);
      });
  if (context.options.json) {
    printJson(context.out, {{"sequences", count.sequences},
                            {"games", count.games},
                            {"wins", count.wins},
                            {"draws", count.draws},
                            {"positions", orNull(count.positions)}});
    return;
  }
  for (std::size_t i = 0; i < count.sequences.size(); ++i) {
    context.out << fmt::format("Depth {}: {}\n", i + 1, counted(count.sequences[i], "sequence"));
  }
  context.out << "Games: " << count.games << '\n';
  for (int seat = 0; seat < std::ssize(count.wins); ++seat) {
    context.out << fmt::format("Wins for {}: {}\n", notationOf(record).nameOf(seatAt(seat)),
                               count.wins[seat]);
  }
  context.out << "Draws: " << count.draws << '\n';
  if (count.positions) context.out << "Positions: " << *count.positions << '\n';
}

}  // namespace tictactoe
