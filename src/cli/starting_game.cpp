#include <fmt/core.h>

#include "cli/commands.h"
#include "notation/apply_command.h"
#include "notation/script.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

PreparedGame newGame(const Context& context) {
  const Catalogue& catalogue = context.factory.catalogue();
  const std::string firstName =
      catalogue.variants().empty() ? "" : catalogue.variants().front().name;
  return context.factory.create(catalogue.find(context.options.variant.value_or(firstName)),
                                context.options.choices);
}

/// A saved game brings its own settings, so options may only repeat them.
void requireSameSettings(const Options& options, const PreparedGame& record) {
  const Choices& asked = options.choices;
  const Settings& saved = record.setup.settings;
  const auto require = [](bool agrees, const char* option) {
    if (!agrees) {
      throw InputError(fmt::format("{} differs from the saved game; leave it out", option));
    }
  };
  require(lowerCase(options.variant.value_or(record.setup.variant.name)) ==
              lowerCase(record.setup.variant.name),
          "--variant");
  require(!asked.size || (asked.size->rows == saved.rows && asked.size->cols == saved.cols),
          "--size");
  require(asked.winLength.value_or(saved.winLength) == saved.winLength, "--win");
  require(asked.seats.value_or(saved.seats) == saved.seats, "the number of --players");
  require(asked.boards.value_or(saved.boards) == saved.boards, "--boards");
}

void seatPlayers(const Options& options, std::vector<Participant>& players) {
  if (options.names.size() > players.size()) {
    throw InputError(fmt::format("--names has {} for {}", counted(options.names.size(), "name"),
                                 counted(players.size(), "seat")));
  }
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    if (options.choices.seats) {
      players[seat].kind = seat < options.kinds.size() ? options.kinds[seat] : "human";
    }
    if (seat < options.names.size()) players[seat].name = options.names[seat];
  }
}

void playMoves(const std::string& script, PreparedGame& record) {
  try {
    int number = 0;
    for (const Command& command : parseScript(script, notationOf(record).dialect())) {
      ++number;
      const MoveResult result = applyCommand(command, record.game);
      if (result != MoveResult::Accepted) {
        throw InputError(fmt::format("command {} is refused: {}", number, nameOf(result)));
      }
    }
  } catch (const InputError& error) {
    throw InputError(std::string("--moves: ") + error.what());
  }
}

}  // namespace

PreparedGame startingGame(const Context& context,
                          const std::optional<std::filesystem::path>& file) {
  PreparedGame record = file ? context.store.load(*file) : newGame(context);
  if (file) requireSameSettings(context.options, record);
  seatPlayers(context.options, record.setup.players);
  if (context.options.moves) playMoves(*context.options.moves, record);
  return record;
}

}  // namespace tictactoe
