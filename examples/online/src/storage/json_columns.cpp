#include "storage/json_columns.h"

#include <boost/json.hpp>

#include "rooms/names.h"

namespace tictactoe::online {

namespace json = boost::json;

std::string encode(const std::vector<Move>& moves) {
  json::monotonic_resource arena;  // One block of memory, and not one for each move.
  json::array list(&arena);
  list.reserve(moves.size());
  for (const Move move : moves) list.push_back({move.cell.index, std::string{symbolOf(move.mark)}});
  return json::serialize(list);
}

std::vector<Move> decodeMoves(const std::string& text) {
  json::monotonic_resource arena;
  const json::value list = json::parse(text, &arena);
  std::vector<Move> moves;
  moves.reserve(list.as_array().size());
  for (const json::value& move : list.as_array()) {
    moves.push_back({Cell{move.at(0).to_number<int>()}, Mark{move.at(1).as_string().at(0)}});
  }
  return moves;
}

std::string encode(const OptionValues& options) {
  return json::serialize(json::value_from(options));
}

OptionValues decodeOptions(const std::string& text) {
  return json::value_to<OptionValues>(json::parse(text));
}

std::string encode(const Offer& offer) {
  if (offer == Offer{}) return "null";
  json::object stored{{"number", offer.number},
                      {"kind", nameOf(offer.kind)},
                      {"maker", nameOf(offer.maker)},
                      {"status", nameOf(offer.status)},
                      {"isReplacement", offer.isReplacement}};
  if (offer.kind == Offer::Kind::OtherGame) {
    stored["variant"] = offer.variant;
    stored["rows"] = offer.settings.rows;
    stored["cols"] = offer.settings.cols;
    stored["winLength"] = offer.settings.winLength;
    stored["options"] = json::value_from(offer.settings.options);
    if (offer.hostSeat) stored["hostSeat"] = indexOf(*offer.hostSeat);
  }
  return json::serialize(stored);
}

Offer decodeOffer(const std::string& text) {
  const json::value stored = json::parse(text);
  if (stored.is_null()) return {};
  const auto has = [&](const char* key) { return stored.as_object().contains(key); };
  const auto number = [&](const char* key) { return stored.at(key).to_number<int>(); };
  const auto word = [&](const char* key) { return json::value_to<std::string>(stored.at(key)); };

  Offer offer{.number = number("number"),
              .kind = named<Offer::Kind>(word("kind")),
              .maker = named<Role>(word("maker")),
              .status = named<Offer::Status>(word("status")),
              .isReplacement = has("isReplacement") && stored.at("isReplacement").as_bool()};
  if (offer.kind == Offer::Kind::OtherGame) {
    offer.variant = word("variant");
    offer.settings = {.rows = number("rows"),
                      .cols = number("cols"),
                      .winLength = number("winLength"),
                      .options = json::value_to<OptionValues>(stored.at("options"))};
    if (has("hostSeat")) offer.hostSeat = number("hostSeat") == 0 ? Seat::First : Seat::Second;
  }
  return offer;
}

}  // namespace tictactoe::online
