#include "storage/json_columns.h"

#include <nlohmann/json.hpp>

#include "rooms/names.h"

namespace tictactoe::online {
namespace {

using nlohmann::json;

json toJson(const std::vector<Move>& moves) {
  auto list = json::array();
  for (const Move move : moves) list.push_back({move.cell.index, std::string{symbolOf(move.mark)}});
  return list;
}

std::vector<Move> movesFrom(const json& stored) {
  const std::vector<std::pair<int, std::string>> list = stored;
  std::vector<Move> moves;
  moves.reserve(list.size());
  for (const auto& [cell, mark] : list) moves.push_back({Cell{cell}, Mark{mark[0]}});
  return moves;
}

}  // namespace

std::string encode(const std::vector<Move>& moves) { return toJson(moves).dump(); }

std::vector<Move> decodeMoves(const std::string& text) { return movesFrom(json::parse(text)); }

std::string encode(const Offer& offer) {
  if (offer == Offer{}) return "null";
  json stored{{"number", offer.number},
              {"kind", nameOf(offer.kind)},
              {"maker", nameOf(offer.maker)},
              {"status", nameOf(offer.status)}};
  if (offer.kind == Offer::Kind::OtherGame) {
    stored["variant"] = offer.variant;
    stored["rows"] = offer.settings.rows;
    stored["cols"] = offer.settings.cols;
    stored["winLength"] = offer.settings.winLength;
  }
  return stored.dump();
}

Offer decodeOffer(const std::string& text) {
  const json stored = json::parse(text);
  if (stored.is_null()) return {};
  Offer offer{.number = stored.at("number"),
              .kind = named<Offer::Kind>(stored.at("kind")),
              .maker = named<Role>(stored.at("maker")),
              .status = named<Offer::Status>(stored.at("status"))};
  if (offer.kind == Offer::Kind::OtherGame) {
    offer.variant = stored.at("variant");
    offer.settings = {
        .rows = stored.at("rows"), .cols = stored.at("cols"), .winLength = stored.at("winLength")};
  }
  return offer;
}

std::string encode(const std::optional<BeforeInvitation>& before) {
  if (!before) return "null";
  const json stored{{"opponent", nameOf(before->opponent)},
                    {"moves", toJson(before->moves)},
                    {"cursor", before->cursor},
                    {"versionAfter", before->versionAfter}};
  return stored.dump();
}

std::optional<BeforeInvitation> decodeBeforeInvitation(const std::string& text) {
  const json stored = json::parse(text);
  if (stored.is_null()) return std::nullopt;
  return BeforeInvitation{.opponent = named<Opponent>(stored.at("opponent")),
                          .moves = movesFrom(stored.at("moves")),
                          .cursor = stored.at("cursor"),
                          .versionAfter = stored.at("versionAfter")};
}

}  // namespace tictactoe::online
