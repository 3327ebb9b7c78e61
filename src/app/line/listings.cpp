#include "line/listings.h"

#include <fmt/format.h>

#include "text/text.h"
#include "view/move_list.h"
#include "view/verdict_wording.h"
#include "view/wording.h"

namespace tictactoe {

std::string helpFor(const Variant& variant, const Dialect& dialect) {
  const std::string cell =
      (dialect.hasLayers ? lowerCase(variant.look.layerName) + ", " : "") + "row and column";
  return fmt::format(
      "{}: {}\n"
      "  {:<12}make a move: its {}{}, counted from {}\n"
      "  undo, redo  take a move back, or play it again\n"
      "  history     list the moves\n"
      "  jump K      show the position after K moves\n"
      "  hint        suggest a move\n"
      "  analysis    say what each move leads to\n"
      "  score       show the score\n"
      "  go          let a waiting bot move\n"
      "  reset       start a new game\n"
      "  back        bring back the unfinished game that you left\n"
      "  rematch     play again with sides swapped\n"
      "  players P   choose the players, as in players hard or players easy,human\n"
      "  variant V   start a new game with other rules; alone, list them\n"
      "  size N      start a new game on N x N or ROWSxCOLS; M stays, if it fits\n"
      "  win M       start a new game with M in a row\n"
      "  save FILE   save the game\n"
      "  load FILE   open a saved game\n"
      "  recent      list your unfinished games; recent 1 opens one\n"
      "  quit        leave",
      variant.name, variant.summary, dialect.example(), dialect.byColumn ? "column" : cell,
      dialect.needsMark ? " and mark" : "", dialect.origin);
}

std::string listOf(const Game& game, const GameLabels& labels) {
  const std::span<const TurnSpan> turns = game.turns().all();
  if (turns.empty()) return "No moves yet.";
  const int current = game.turns().begunAt(game.history().cursor());
  std::string text = "Moves:";
  int number = 0;
  for (const TurnSpan& turn : turns) {
    // These are the numbers that jump takes.
    const std::string plies = turn.end == turn.begin + 1
                                  ? std::to_string(turn.end)
                                  : fmt::format("{}-{}", turn.begin + 1, turn.end);
    text += fmt::format("\n{:>4}. {}", plies, describe(turn, game, labels));
    if (++number >= current) text += number == current ? "  <- now" : "  undone";
  }
  return text;
}

std::string listOf(const Score& score, const Game& game, const GameLabels& labels) {
  std::string text = "Score:";
  for (int seat = 0; seat < game.rules().seatCount(); ++seat) {
    text +=
        fmt::format(" {} {},", playerLabel(game, labels, seatAt(seat)), score.wins(seatAt(seat)));
  }
  return text + fmt::format(" drawn {}", score.draws());
}

std::string listOf(const Analysis& analysis, const Notation& notation) {
  std::string text =
      analysis.known.empty() ? "No move's result was found in time." : "Each move leads to:";
  for (const auto& [move, verdict] : analysis.known) {
    text += fmt::format("\n  {:<10} {}", notation.nameOf(move), describe(verdict));
  }
  return text + (analysis.botsChoice
                     ? "\nThe bot would play " + notation.nameOf(*analysis.botsChoice) + "."
                     : "");
}

}  // namespace tictactoe
