#include "storage/saved_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "notation/apply_command.h"
#include "notation/notation.h"
#include "platform/text_input.h"
#include "storage/bounded_json.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

using nlohmann::json;

const json& field(const json& object, const char* key, bool (json::*hasType)() const noexcept,
                  const char* type) {
  if (!object.contains(key)) throw InputError(fmt::format("\"{}\" is missing", key));
  if (!(object[key].*hasType)()) throw InputError(fmt::format("\"{}\" must be {}", key, type));
  return object[key];
}

int numberField(const json& object, const char* key) {
  const auto number = field(object, key, &json::is_number_unsigned, "a whole number, 0 or more")
                          .get<std::uint64_t>();
  return static_cast<int>(std::min<std::uint64_t>(number, std::numeric_limits<int>::max()));
}

/// A variant may have any number as a setting that it ignores, even a negative one.
int settingField(const json& object, const char* key) {
  const auto number = field(object, key, &json::is_number_integer, "a whole number").get<double>();
  return static_cast<int>(
      std::clamp<double>(number, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

std::string textField(const json& object, const char* key) {
  return field(object, key, &json::is_string, "text in quotes").get<std::string>();
}

int formatOf(const json& file) {
  if (!file.is_object()) throw InputError("it is no saved game, which would be a JSON object");
  const int format = numberField(file, "format");
  if (format > kNewestFormat) {
    throw InputError(
        fmt::format("it has format {}, from a newer version of this program, which reads format {}",
                    format, kNewestFormat));
  }
  if (format < kFirstFormat) throw InputError("there is no format 0");
  return format;
}

std::vector<Participant> readPlayers(const json& file) {
  std::vector<Participant> players;
  for (const json& player : field(file, "players", &json::is_array, "a list")) {
    if (!player.is_object()) {
      throw InputError(R"(each of "players" must be an object with a "kind" and a "name")");
    }
    players.push_back({textField(player, "kind"), textField(player, "name")});
    if (players.back().name.size() > Participant::kLongestName) {
      throw InputError("a player's name is too long");
    }
  }
  return players;
}

/// Each number must be one that a release could have worked out from the variant's defaults, or one
/// that a player may choose. The first kind may be outside the range of the second.
void requirePossibleSettings(const Variant& variant, const Settings& saved) {
  const Settings& defaults = variant.defaults;
  Choices chosen;
  if (saved.rows != defaults.rows || saved.cols != defaults.cols) {
    chosen.size = {saved.rows, saved.cols};
  }
  if (saved.seats != defaults.seats) chosen.seats = saved.seats;
  if (saved.boards != defaults.boards) chosen.boards = saved.boards;

  try {
    // Release 1.0 cut every default win length down to the shorter side, and its files say so.
    const int defaultOfReleaseOne = std::min({defaults.winLength, saved.rows, saved.cols});
    const int defaultOfToday = settingsFor(variant, chosen).winLength;
    if (saved.winLength == defaultOfReleaseOne || saved.winLength == defaultOfToday) return;
    chosen.winLength = saved.winLength;
    std::ignore = settingsFor(variant, chosen);
  } catch (const std::invalid_argument& error) {
    throw InputError(fmt::format("its \"settings\" do not fit: {}", error.what()));
  }
}

OptionValues readOptions(const json& file) {
  OptionValues values;
  for (const auto& [name, value] : field(file, "options", &json::is_object, "an object").items()) {
    const bool fitsAnInt = value.is_number_integer() && value.get<double>() == value.get<int>();
    if (!fitsAnInt) {
      throw InputError("the option " + inQuotes(name) + " must be a whole number in its range");
    }
    values[name] = value.get<int>();
  }
  return values;
}

/// Format 1 has no options, and is played with the defaults. Format 2 must give every value, or a
/// default would stand in for one without a word.
OptionValues optionsOf(const json& file, int format, const Variant& variant) {
  const bool hasOptions = format >= kFormatWithOptions || file.contains("options");
  const OptionValues given = hasOptions ? readOptions(file) : OptionValues{};
  OptionValues values = settingsFor(variant, {.options = given}).options;
  for (const Option& option : variant.options) {
    if (format >= kFormatWithOptions && !given.contains(option.name)) {
      throw InputError(fmt::format("its \"options\" lack the value of {}", option.name));
    }
    if (format < kFormatWithOptions && values.at(option.name) != option.byDefault) {
      throw InputError(fmt::format(R"(its "options" set {} to {}, which needs "format" to be {})",
                                   option.name, values.at(option.name), kFormatWithOptions));
    }
  }
  return values;
}

const Variant& readVariant(const json& file, const Catalogue& catalogue) {
  const std::string name = textField(file, "variant");
  const Variant& variant = catalogue.find(name);
  if (lowerCase(variant.name) != lowerCase(name)) {
    throw InputError("it is for " + inQuotes(name) + ", a variant of some other program");
  }
  return variant;
}

PreparedGame readSetUp(const json& file, int format, const GameFactory& factory) {
  const Variant& variant = readVariant(file, factory.catalogue());
  const std::vector<Participant> players = readPlayers(file);
  const int playerCount = static_cast<int>(players.size());
  const json& numbers = field(file, "settings", &json::is_object, "an object");

  // The file has as many players as the rules have seats, which may ignore that setting.
  const Settings settings{.rows = settingField(numbers, "rows"),
                          .cols = settingField(numbers, "cols"),
                          .winLength = settingField(numbers, "win"),
                          .seats = variant.adjustable.seats ? playerCount : variant.defaults.seats,
                          .boards = settingField(numbers, "boards"),
                          .options = optionsOf(file, format, variant)};
  requirePossibleSettings(variant, settings);

  PreparedGame loaded = factory.restore(variant, settings, players);
  if (const int seats = loaded.game.rules().seatCount(); seats != playerCount) {
    throw InputError(fmt::format("it has {}, but {} is for {}", counted(playerCount, "player"),
                                 variant.name, seats));
  }
  return loaded;
}

void replay(std::string_view moves, const Notation& notation, Game& game) {
  for (int number = 1; !moves.empty(); ++number) {
    const std::string_view name = moves.substr(0, moves.find('\n'));
    moves.remove_prefix(name.size() + 1);
    const std::optional<Command> command = notation.parse(name);
    if (!command) {
      throw InputError(fmt::format("move {}, {}, is not a move such as {}", number, inQuotes(name),
                                   notation.dialect().example()));
    }
    if (const MoveResult result = applyCommand(*command, game); result != MoveResult::Accepted) {
      throw InputError(
          fmt::format("move {}, {}, is illegal: {}", number, inQuotes(name), nameOf(result)));
    }
  }
}

}  // namespace

std::string writeSavedGame(const GameSetup& setup, const Game& game) {
  using nlohmann::ordered_json;
  const Settings& settings = setup.settings;
  const Notation notation(game.rules(), labelsFor(setup.variant));
  ordered_json file;
  file["format"] = kNewestFormat;
  file["variant"] = setup.variant.name;
  file["settings"] = {{"rows", settings.rows},
                      {"cols", settings.cols},
                      {"win", settings.winLength},
                      {"boards", settings.boards}};
  file["options"] = settings.options;
  for (const Participant& player : setup.players) {
    file["players"].push_back({{"kind", player.kind}, {"name", player.name}});
  }
  file["cursor"] = game.history().cursor();
  file["moves"] = ordered_json::array();

  // Plain ASCII survives any editor, whatever encoding it saves in.
  const auto dump = [](const ordered_json& value, int indent) {
    return value.dump(indent, ' ', /*ensure_ascii=*/true, json::error_handler_t::replace);
  };
  // A million moves would take 80 MB as JSON values, so they go straight into the text.
  std::string text = dump(file, 2);
  text.erase(text.rfind(']'));
  const char* separator = "\n    ";
  for (const Move move : game.history().moves()) {
    text += std::exchange(separator, ",\n    ") + dump(notation.fullNameOf(move), -1);
  }
  return text + (game.history().size() > 0 ? "\n  " : "") + "]\n}\n";
}

PreparedGame readSavedGame(std::streambuf& bytes, const GameFactory& factory) {
  const auto [file, moves] = readBoundedJson(*TextInput(bytes, kLargestSavedGame).rdbuf(), "moves");
  const int format = formatOf(file);
  if (!field(file, "moves", &json::is_array, "a list").empty()) {
    throw InputError(R"(each of "moves" must be text in quotes, such as "1,2")");
  }
  const int cursor = numberField(file, "cursor");
  try {
    PreparedGame loaded = readSetUp(file, format, factory);
    replay(moves, Notation(loaded.game.rules(), labelsFor(loaded.setup.variant)), loaded.game);
    if (loaded.game.jumpTo(cursor) != MoveResult::Accepted) {
      throw InputError(fmt::format("\"cursor\" is {}, past the {} in the file", cursor,
                                   counted(loaded.game.history().size(), "move")));
    }
    return loaded;
  } catch (const std::invalid_argument& error) {
    throw InputError(error.what());
  }
}

}  // namespace tictactoe
