#include "storage/game_record.h"

#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {

GameRecord GameFactory::create(const Variant& variant, const Choices& choices,
                               std::vector<Participant> players) const {
  const Settings settings = settingsFor(variant, choices);
  Game game(variant.makeRules(settings), makeStrategy_());
  players.resize(game.rules().seatCount());
  Notation notation(game.rules(), variant.look);
  return {variant, settings, std::move(players), std::move(game), std::move(notation)};
}

Choices choicesOf(const Variant& variant, const Settings& settings) {
  Choices choices;
  if (variant.adjustable.size) choices.size = {settings.rows, settings.cols};
  if (variant.adjustable.winLength) choices.winLength = settings.winLength;
  if (variant.adjustable.seats) choices.seats = settings.seats;
  if (variant.adjustable.boards) choices.boards = settings.boards;
  return choices;
}

BoardSize parseBoardSize(std::string_view text) {
  const std::vector<std::string> sides = split(lowerCase(text), 'x');
  const std::optional<int> rows = wholeNumber(trimmed(sides.front()));
  const std::optional<int> cols = wholeNumber(trimmed(sides.back()));
  if (sides.size() > 2 || !rows || !cols) {
    throw InputError(inQuotes(text) + " is no size; write N or ROWSxCOLS, such as 4 or 6x7");
  }
  return {*rows, *cols};
}

}  // namespace tictactoe
