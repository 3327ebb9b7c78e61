#include <fmt/format.h>

#include "cli/commands.h"
#include "console/wording.h"
#include "notation/option_text.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

struct Tally {
  std::vector<int> wins;
  std::vector<int> losses;  ///< In games with a loser and no winner.
  int draws = 0;
};

Tally playGames(int games, Game& game, Match& match, ProgressLine& progress) {
  const std::vector<int> noneYet(game.rules().seatCount());
  Tally tally{noneYet, noneYet};
  const int start = game.history().cursor();
  for (int number = 1; number <= games; ++number) {
    std::ignore = game.jumpTo(start);
    while (match.step().has_value()) {
      if (progress.isDue()) {
        progress.show(
            fmt::format("game {} of {}, move {}", number, games, game.history().cursor()));
      }
    }
    const Outcome outcome = game.outcome();
    if (!outcome.isOver()) throw InputError("a player offered no move, so the match cannot go on");
    if (outcome.kind == Outcome::Kind::Won) ++tally.wins[indexOf(outcome.seat)];
    if (outcome.kind == Outcome::Kind::Lost) ++tally.losses[indexOf(outcome.seat)];
    if (outcome.kind == Outcome::Kind::Drawn) ++tally.draws;
  }
  progress.clear();
  return tally;
}

}  // namespace

void matchCommand(const MatchOptions& options, PreparedGame& start, const MakeBot& makeBot,
                  ProgressLine& progress, const Output& output) {
  if (start.game.outcome().isOver()) throw InputError("the game is over");
  std::vector<std::unique_ptr<Player>> bots;
  std::vector<std::reference_wrapper<Player>> seats;
  for (const Participant& player : start.setup.players) {
    if (player.isHuman()) {
      throw InputError("a match is between bots, not humans; name them, as in --players hard,easy");
    }
    seats.emplace_back(*bots.emplace_back(makeBot(player)));
  }
  Match match(start.game, seats);
  const Tally tally = playGames(options.games, start.game, match, progress);

  if (output.asJson) {
    output.print({{"games", options.games},
                  {"wins", tally.wins},
                  {"draws", tally.draws},
                  {"losses", tally.losses},
                  {"options", start.setup.settings.options}});
    return;
  }
  const GameView view = viewForTerminal(start.game, labelsOf(start.setup));
  output.out << "Games: " << options.games << '\n';
  for (int seat = 0; seat < std::ssize(tally.wins); ++seat) {
    const std::string losses =
        tally.losses[seat] > 0 ? fmt::format(" (the only loser in {})", tally.losses[seat]) : "";
    output.out << fmt::format("Wins for {}: {}{}\n", playerLabel(view, seatAt(seat)),
                              tally.wins[seat], losses);
  }
  output.out << "Draws: " << tally.draws << '\n';
  output.out << optionsLine(start.setup.settings.options);
}

}  // namespace tictactoe
