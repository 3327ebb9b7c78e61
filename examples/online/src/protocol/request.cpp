#include "protocol/request.h"

#include <boost/json/parse.hpp>

#include "protocol/offered_variants.h"
#include "rooms/names.h"

namespace tictactoe::online {
namespace {

std::string range(int least, int most) {
  return std::to_string(least) + (most > least ? " to " + std::to_string(most) : "");
}

}  // namespace

Request::Request(std::string_view message) {
  boost::system::error_code error;
  fields_ = boost::json::parse(message, error);
  if (error || !fields_.is_object()) {
    throw std::invalid_argument("a message must be a JSON object");
  }
}

const boost::json::value& Request::field(const std::string& key) const {
  if (!has(key)) throw std::invalid_argument(key + " is missing");
  return fields_.at(key);
}

int Request::number(const std::string& key, int least, int most) const {
  const std::int64_t* value = field(key).if_int64();
  if (value != nullptr && *value >= least && *value <= most) return static_cast<int>(*value);
  if (least == most) throw std::invalid_argument(key + " must be " + range(least, most));
  throw std::invalid_argument(key + " must be a whole number from " + range(least, most));
}

std::string Request::text(const std::string& key, int leastBytes, int mostBytes) const {
  if (field(key).is_string()) {
    std::string value(field(key).get_string());
    if (std::ssize(value) >= leastBytes && std::ssize(value) <= mostBytes) return value;
  }
  throw std::invalid_argument(key + " must be text of " + range(leastBytes, mostBytes) + " bytes");
}

bool Request::flag(const std::string& key) const {
  if (!has(key)) return false;
  if (!field(key).is_bool()) throw std::invalid_argument(key + " must be true or false");
  return field(key).get_bool();
}

Opponent Request::opponent() const { return named<Opponent>(text("opponent"), "opponent"); }

/// The variant's own size and win length are always taken, so a state's `setup` can be sent back.
Settings Request::settings(const Variant& variant) const {
  Choices choices;
  if (has("rows") || has("cols")) {
    const int rows = number("rows");
    const int cols = number("cols");
    if (rows != variant.defaults.rows || cols != variant.defaults.cols) choices.size = {rows, cols};
  }
  if (has("winLength")) {
    const Settings board = settingsFor(variant, choices);
    const int winLength = number("winLength", kLeastLength, std::max(board.rows, board.cols));
    if (winLength != board.winLength) choices.winLength = winLength;
  }
  Settings settings = settingsFor(variant, choices);
  variant.makeRules(settings);  // The rules may refuse them too.
  return settings;
}

GameSetup Request::setup(const Catalogue& catalogue) const {
  const Variant& variant = catalogue.find(text("variant"));
  return {.variant = variant.name, .settings = settings(variant), .hostSeat = hostSeat()};
}

}  // namespace tictactoe::online
