#include <fmt/core.h>

#include "cli/commands.h"
#include "notation/apply_command.h"
#include "notation/notation.h"
#include "notation/script.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

PreparedGame newGame(const GameOptions& options, const GameFactory& games) {
  const Catalogue& catalogue = games.catalogue();
  const std::string firstName =
      catalogue.variants().empty() ? "" : catalogue.variants().front().name;
  return games.create(catalogue.find(options.variant.value_or(firstName)), options.choices);
}

/// A saved game brings its own settings, so options may only repeat them.
void requireSameSettings(const GameOptions& options, const GameSetup& setup) {
  const Choices& asked = options.choices;
  const Settings& saved = setup.settings;
  const auto require = [](bool agrees, const char* option) {
    if (!agrees) {
      throw InputError(fmt::format("{} differs from the saved game; leave it out", option));
    }
  };
  require(lowerCase(options.variant.value_or(setup.variant.name)) == lowerCase(setup.variant.name),
          "--variant");
  require(!asked.size || (asked.size->rows == saved.rows && asked.size->cols == saved.cols),
          "--size");
  require(asked.winLength.value_or(saved.winLength) == saved.winLength, "--win");
  require(asked.seats.value_or(saved.seats) == saved.seats, "the number of --players");
  require(asked.boards.value_or(saved.boards) == saved.boards, "--boards");
}

void seatPlayers(const GameOptions& options, std::vector<Participant>& players) {
  if (options.names.size() > players.size()) {
    throw InputError(fmt::format("--names has {} for {}", counted(options.names.size(), "name"),
                                 counted(players.size(), "seat")));
  }
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    if (options.choices.seats) {
      players[seat].kind = seat < options.kinds.size() ? options.kinds[seat] : Participant::kHuman;
    }
    if (seat < options.names.size()) players[seat].name = options.names[seat];
  }
}

void playMoves(const std::string& script, const Look& look, Game& game) {
  try {
    int number = 0;
    for (const Command& command : parseScript(script, Notation(game.rules(), look).dialect())) {
      ++number;
      const MoveResult result = applyCommand(command, game);
      if (result != MoveResult::Accepted) {
        throw InputError(fmt::format("command {} is refused: {}", number, nameOf(result)));
      }
    }
  } catch (const InputError& error) {
    throw InputError(std::string("--moves: ") + error.what());
  }
}

}  // namespace

PreparedGame startingGame(const GameOptions& options, const GameFactory& games,
                          const GameStore& store) {
  PreparedGame start = options.load ? store.load(*options.load) : newGame(options, games);
  if (options.load) requireSameSettings(options, start.setup);
  seatPlayers(options, start.setup.players);
  if (options.moves) playMoves(*options.moves, start.setup.variant.look, start.game);
  return start;
}

}  // namespace tictactoe
