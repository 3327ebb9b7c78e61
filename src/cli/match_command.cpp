#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/progress_line.h"
#include "old_console/game_logger.h"
#include "old_console/wording.h"
#include "text/errors.h"
#include "tictactoe/core/match.h"

namespace tictactoe {
namespace {

struct Tally {
  std::vector<int> wins;
  std::vector<int> losses;  ///< In games with a loser and no winner.
  int draws = 0;
};

/// Keeps the progress line alive through a long game.
class MatchProgress final : public GameObserver {
 public:
  explicit MatchProgress(const Context& context)
      : line_(context.err, context.errIsTerminal), games_(context.options.games) {}

  void onEvent(const Game& game, GameEvent event) override {
    if (event == GameEvent::Jumped) ++started_;
    line_.show(fmt::format("game {} of {}, move {}", started_, games_, game.history().cursor()));
  }

 private:
  ProgressLine line_;
  int games_;
  int started_ = 0;
};

Tally playGames(const Context& context, PreparedGame& record) {
  std::vector<std::unique_ptr<Player>> bots;
  std::vector<std::reference_wrapper<Player>> seats;
  for (const Participant& player : record.setup.players) {
    if (player.kind == "human") {
      throw InputError("a match is between bots, not humans; name them, as in --players hard,easy");
    }
    seats.emplace_back(*bots.emplace_back(context.makeBot(player.kind, {})));
  }
  GameLogger logger(context.logger, record);
  MatchProgress progress(context);
  const Subscription logging = record.game.subscribe(logger);
  const Subscription showing =
      context.errIsTerminal ? record.game.subscribe(progress) : Subscription();

  Tally tally{std::vector<int>(seats.size()), std::vector<int>(seats.size())};
  const int start = record.game.history().cursor();
  for (int game = 0; game < context.options.games; ++game) {
    std::ignore = record.game.jumpTo(start);
    const Outcome outcome = Match(record.game, seats).play();
    if (outcome.kind == Outcome::Kind::Won) {
      ++tally.wins[indexOf(outcome.seat)];
    } else if (outcome.kind == Outcome::Kind::Lost) {
      ++tally.losses[indexOf(outcome.seat)];
    } else {
      ++tally.draws;
    }
  }
  return tally;
}

}  // namespace

void matchCommand(const Context& context) {
  PreparedGame record = startingGame(context);
  if (record.game.outcome().isOver()) throw InputError("the game is over");
  const Tally tally = playGames(context, record);
  if (context.options.json) {
    printJson(context.out, {{"games", context.options.games},
                            {"wins", tally.wins},
                            {"draws", tally.draws},
                            {"losses", tally.losses}});
    return;
  }
  context.out << "Games: " << context.options.games << '\n';
  for (int seat = 0; seat < std::ssize(tally.wins); ++seat) {
    const std::string losses =
        tally.losses[seat] > 0 ? fmt::format(" (the only loser in {})", tally.losses[seat]) : "";
    context.out << fmt::format("Wins for {}: {}{}\n", playerLabel(record, seatAt(seat)),
                               tally.wins[seat], losses);
  }
  context.out << "Draws: " << tally.draws << '\n';
}

}  // namespace tictactoe
