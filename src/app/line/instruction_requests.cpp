#include "line/instruction_requests.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "notation/notation.h"
#include "notation/option_text.h"
#include "session/lone_bot.h"
#include "text/errors.h"
#include "text/path.h"
#include "text/text.h"
#include "variants/option_list.h"

namespace tictactoe {

Meaning sizeFrom(const std::string& argument) {
  if (const std::optional<BoardSize> size = boardSizeIn(argument)) return SetSize{*size};
  return "size needs N or ROWSxCOLS, as in size 4 or size 6x7.";
}

Meaning winLengthFrom(const std::string& argument) {
  if (const std::optional<int> length = wholeNumber(argument)) return SetWinLength{*length};
  return "win needs a whole number, as in win 3.";
}

Meaning fileFrom(const Instruction& instruction) {
  const auto& [word, name] = instruction;
  if (name.empty() || name.find('\0') != std::string::npos) {
    return fmt::format("{0} needs a file name, as in {0} game.json.", entryOf(word).name);
  }
  if (word == Word::Save) return SaveGame{pathOf(name)};
  return OpenGame{pathOf(name)};
}

Meaning playersFrom(const std::string& text, std::vector<Participant> players,
                    std::span<const std::string> known) {
  std::vector<std::string> kinds = split(lowerCase(text), ',');
  if (const std::optional<int> count = wholeNumber(text)) {
    kinds.assign(std::clamp(*count, 0, kMaxSeats + 1), Participant::kHuman);
  }
  kinds = withPersonAgainstLoneBot(kinds);

  players.resize(kinds.size());
  for (std::size_t seat = 0; seat < kinds.size(); ++seat) {
    players[seat].kind = trimmed(kinds[seat]);
    if (std::ranges::count(known, players[seat].kind) == 0) {
      return fmt::format(
          "players needs a number or kinds, as in players hard or players easy,human. The kinds "
          "are {}.",
          fmt::join(known, ", "));
    }
  }
  return SetPlayers{players};
}

Meaning variantFrom(const std::string& name, const Catalogue& catalogue,
                    const GameSetup& setup) try {
  if (!name.empty()) {
    const Variant& variant = catalogue.find(name);
    return SetVariant{variant,
                      variant.name == setup.variant.name ? setup.givenOptions : OptionValues{}};
  }
  std::string text = "Choose one, as in variant " + catalogue.variants().back().name + ":";
  for (const Variant& variant : catalogue.variants()) {
    text += fmt::format("\n  {:<18} {}", variant.name, variant.summary);
  }
  return text;
} catch (const std::invalid_argument& error) {
  return printable(error.what());
}

Meaning optionsFrom(const std::string& argument, const GameSetup& setup) try {
  if (argument.empty()) return printable(optionListOf(setup.variant)) + ".";
  // Several may stand on one line. `merge` adds only the earlier ones that are not set again.
  const bool isList = std::ranges::count(argument, '=') > 1;
  std::vector<std::string> settings = isList ? split(argument, ' ') : std::vector{argument};
  std::erase(settings, "");
  OptionValues options = optionsIn(settings, setup.variant);
  options.merge(OptionValues(setup.givenOptions));
  return SetVariant{setup.variant, options};
} catch (const InputError& error) {
  return printable(error.what()) + ".";
}

Meaning recentFrom(const std::string& argument, const std::vector<RecentGame>& games) {
  const int number = wholeNumber(argument).value_or(0);
  if (number >= 1 && number <= std::ssize(games)) {
    return OpenGame{games[number - 1].file, /*isAutosave=*/true};
  }
  std::string text = games.empty() ? "There are no other unfinished games."
                                   : "Open one, as in recent 1. The newest is first:";
  if (!argument.empty()) text = "There is no game " + inQuotes(argument) + " in the list. " + text;
  for (std::size_t i = 0; i < games.size(); ++i) {
    text += fmt::format("\n{:>4}. {}", i + 1, games[i].description);
  }
  return text;
}

}  // namespace tictactoe
