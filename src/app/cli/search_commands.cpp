// hint, solve and count: the commands that ask a question about one position.

#include <fmt/compile.h>
#include <fmt/format.h>

#include <functional>
#include <limits>

#include "cli/commands.h"
#include "console/wording.h"
#include "notation/notation.h"
#include "notation/option_text.h"
#include "session/verdict_wording.h"
#include "text/errors.h"
#include "tictactoe/bots/solver.h"
#include "tictactoe/bots/tree_count.h"

namespace tictactoe {
namespace {

SearchLimits reportingTo(ProgressLine& progress, SearchLimits limits) {
  limits.onProgress = [&progress, start = steadyTime()](std::uint64_t moves) {
    if (!progress.isDue()) return;
    progress.show(fmt::format("{:.0f} s, {} million moves", (steadyTime() - start).count(),
                              moves / 1'000'000));
  };
  return limits;
}

/// JSON always counts from 0.
Notation notationOfOutput(const PreparedGame& start, const Output& output) {
  GameLabels labels = labelsOf(start.setup);
  if (output.asJson) labels.origin = 0;
  return {start.game.rules(), labels};
}

Json jsonOf(Solution::Limit limit) {
  if (limit == Solution::Limit::Time) return "time";
  return limit == Solution::Limit::Memory ? Json("memory") : Json();
}

/// Every legal move is listed. One that did not fit in the solver's memory is unknown.
void forEachVerdict(const Position& position, const Solution& solution,
                    const std::function<void(Move, const Verdict&)>& visit) {
  for (const auto& [move, verdict] : solution.moves) visit(move, verdict);
  std::size_t count = 0;
  for (Cell cell{0}; position.state().board.contains(cell); ++cell.index) {
    for (const Mark mark : position.rules().marksOf(position.state().toMove)) {
      if (position.check({cell, mark}) != MoveResult::Accepted) continue;
      if (++count > solution.moves.size()) visit({cell, mark}, Verdict{});
    }
  }
}

Json jsonOf(const Verdict& verdict) {
  return {{"value", nameOf(verdict.value)}, {"plies", orNull(verdict.plies)}};
}

void printSolutionAsJson(std::ostream& out, const PreparedGame& start, const Solution& solution,
                         const Notation& notation) {
  Json json = jsonOf(solution.verdict);
  json["move"] = solution.move ? Json(notation.nameOf(*solution.move)) : Json();
  json["nodes"] = solution.nodes;
  json["limit"] = jsonOf(solution.limit);
  json["options"] = start.setup.settings.options;
  std::string text = json.dump();
  if (solution.moves.empty()) {
    out << text << '\n';
    return;
  }
  // As JSON values, a million moves would take more memory and more time than the search.
  text.pop_back();
  out << text << R"(,"moves":{)";
  const std::string unknown = jsonOf(Verdict{}).dump();
  const char* separator = "";
  forEachVerdict(start.game.position(), solution, [&](Move move, const Verdict& verdict) {
    text.assign(std::exchange(separator, ",")).push_back('"');
    for (const char letter : notation.nameOf(move)) {
      if (letter == '"' || letter == '\\') text += '\\';
      text += letter;
    }
    out << text.append("\":").append(verdict == Verdict{} ? unknown : jsonOf(verdict).dump());
  });
  out << "}}\n";
}

std::string whyItStopped(const Solution& solution, const SearchLimits& limits) {
  const Solution::Limit limit = solution.limit;
  if (limit == Solution::Limit::Time) {
    return fmt::format("Stopped after {:g} s. A larger --time may settle more.",
                       limits.time.count());
  }
  if (limit == Solution::Limit::Memory) {
    return fmt::format(
        "Stopped short: the search needs more than {} MiB. A larger --memory may settle more.",
        limits.memoryMiB);
  }
  if (solution.verdict.value != Verdict::Value::Unknown) {
    return "The result is proved. The end is too far off to count the moves to it.";
  }
  return "Stopped: the solver looks at most 1000 plies ahead.";
}

}  // namespace

void hintCommand(const PreparedGame& start, Player& bot, const Output& output) {
  const Notation notation = notationOfOutput(start, output);
  const std::optional<Move> move =
      start.game.outcome().isOver() ? std::nullopt : bot.chooseMove(start.game.position());
  if (!move) throw InputError("the game is over");
  if (output.asJson) {
    output.print({{"move", notation.nameOf(*move)}, {"options", start.setup.settings.options}});
  } else {
    output.err << optionsLine(start.setup.settings.options);
    output.out << notation.nameOf(*move) << '\n';
  }
}

void solveCommand(const SolveOptions& options, const PreparedGame& start, SearchLimits limits,
                  ProgressLine& progress, const Output& output) {
  limits.time = Seconds(options.time);
  const Solution solution =
      (options.all ? solveAll : solve)(start.game.position(), reportingTo(progress, limits));
  progress.clear();

  const Notation notation = notationOfOutput(start, output);
  if (output.asJson) {
    printSolutionAsJson(output.out, start, solution, notation);
    return;
  }
  output.out << fmt::format("{}: {}\n",
                            statusLine(viewForTerminal(start.game, labelsOf(start.setup))),
                            describe(solution.verdict));
  if (solution.move) output.out << "Best move: " << notation.nameOf(*solution.move) << '\n';
  if (options.all) {
    forEachVerdict(start.game.position(), solution, [&](Move move, const Verdict& verdict) {
      output.out << fmt::format(FMT_COMPILE("  {:<10} {}\n"), notation.nameOf(move),
                                describe(verdict));
    });
  }
  if (solution.limit != Solution::Limit::None) {
    output.out << whyItStopped(solution, limits) << '\n';
  }
  output.out << optionsLine(start.setup.settings.options);
  output.out << "Nodes: " << solution.nodes << '\n';
}

void countCommand(const CountRequest& request, const PreparedGame& start,
                  std::unique_ptr<WinningStrategy> strategy, SearchLimits limits,
                  ProgressLine& progress, const Output& output) {
  Position position(start.game.position(), std::move(strategy));
  limits.time = Seconds(std::numeric_limits<double>::infinity());
  const TreeCount count = countTree(position, request, reportingTo(progress, limits));
  progress.clear();

  const Notation notation = notationOfOutput(start, output);
  if (output.asJson) {
    output.print({{"sequences", count.sequences},
                  {"games", count.games},
                  {"wins", count.wins},
                  {"draws", count.draws},
                  {"positions", orNull(count.positions)},
                  {"options", start.setup.settings.options}});
    return;
  }
  for (std::size_t i = 0; i < count.sequences.size(); ++i) {
    output.out << fmt::format("Depth {}: {}\n", i + 1, counted(count.sequences[i], "sequence"));
  }
  output.out << "Games: " << count.games << '\n';
  for (int seat = 0; seat < std::ssize(count.wins); ++seat) {
    output.out << fmt::format("Wins for {}: {}\n", notation.nameOf(seatAt(seat)), count.wins[seat]);
  }
  output.out << "Draws: " << count.draws << '\n';
  if (count.positions) output.out << "Positions: " << *count.positions << '\n';
  output.out << optionsLine(start.setup.settings.options);
}

}  // namespace tictactoe
