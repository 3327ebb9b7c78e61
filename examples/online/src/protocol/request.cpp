#include "protocol/request.h"

#include "protocol/offered_variants.h"
#include "rooms/names.h"

namespace tictactoe::online {
namespace {

std::string range(int least, int most) {
  return std::to_string(least) + (most > least ? " to " + std::to_string(most) : "");
}

}  // namespace

Request::Request(std::string_view message)
    : fields_(nlohmann::json::parse(message, nullptr, /*allow_exceptions=*/false)) {
  if (!fields_.is_object()) throw std::invalid_argument("a message must be a JSON object");
}

const nlohmann::json& Request::field(const std::string& key) const {
  if (!has(key)) throw std::invalid_argument(key + " is missing");
  return fields_[key];
}

int Request::number(const std::string& key, int least, int most) const {
  const nlohmann::json& value = field(key);
  if (value.is_number_integer() && value.get<double>() >= least && value.get<double>() <= most) {
    return value;
  }
  if (least == most) throw std::invalid_argument(key + " must be " + range(least, most));
  throw std::invalid_argument(key + " must be a whole number from " + range(least, most));
}

std::string Request::text(const std::string& key, int leastBytes, int mostBytes) const {
  if (field(key).is_string()) {
    std::string value = field(key);
    if (std::ssize(value) >= leastBytes && std::ssize(value) <= mostBytes) return value;
  }
  throw std::invalid_argument(key + " must be text of " + range(leastBytes, mostBytes) + " bytes");
}

bool Request::flag(const std::string& key) const {
  if (!has(key)) return false;
  if (!field(key).is_boolean()) throw std::invalid_argument(key + " must be true or false");
  return field(key);
}

Opponent Request::opponent() const { return named<Opponent>(text("opponent"), "opponent"); }

Settings Request::settings(const Variant& variant) const {
  Choices choices;
  if (has("rows") || has("cols")) choices.size = {number("rows"), number("cols")};
  if (has("winLength")) {
    const Settings board = settingsFor(variant, choices);
    choices.winLength = number("winLength", kLeastLength, std::max(board.rows, board.cols));
  }
  Settings settings = settingsFor(variant, choices);
  variant.makeRules(settings);  // The rules may refuse them too.
  settings.options.clear();     // They are not stored: a replay uses the defaults.
  return settings;
}

GameSetup Request::setup(const Catalogue& catalogue) const {
  const Variant& variant = catalogue.find(text("variant"));
  return {.variant = variant.name,
          .settings = settings(variant),
          .opponent = opponent(),
          .hostSeat = hostSeat()};
}

}  // namespace tictactoe::online
