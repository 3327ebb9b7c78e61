#include "protocol/offered_variants.h"

#include <boost/json/serialize.hpp>
#include <tictactoe/core/line_scan_strategy.h>

#include <algorithm>
#include <random>
#include <tuple>

#include "protocol/game_json.h"

namespace tictactoe::online {
namespace {

/// The board after a few random moves near its middle, for the picture in a menu.
json::object sampleOf(const Variant& variant) {
  Game game(variant.makeRules(settingsFor(variant)), std::make_unique<LineScanStrategy>());
  const Geometry& geometry = game.rules().geometry();
  const auto middleFirst = [&](Move move) {
    const Coord at = geometry.coordOf(move.cell);
    const int distance = std::abs(at.row - (geometry.shape().rows / 2)) +
                         std::abs(at.col - (geometry.shape().cols / 2));
    return std::tuple(distance, move.cell, move.mark);
  };

  std::seed_seq seed(variant.name.begin(), variant.name.end());
  std::minstd_rand random(seed);
  std::vector<Move> moves;
  const int plies = std::min(14, (geometry.cellCount() / 2) + 1);
  for (int ply = 0; ply < plies && !game.outcome().isOver(); ++ply) {
    game.position().legalMoves(moves);
    std::ranges::sort(moves, {}, middleFirst);
    std::ignore = game.play(moves[random() % std::min<std::size_t>(moves.size(), 10)]);
  }
  return viewOfBoard(game, GameView(game, labelsFor(variant)));
}

}  // namespace

Catalogue offeredVariants(const Catalogue& all) {
  Catalogue offered;
  for (Variant variant : all.variants()) {
    const auto rules = variant.makeRules(settingsFor(variant));
    if (rules->geometry().shape().layers > 1 || rules->seatCount() != 2) continue;
    variant.adjustable.minSide = std::max(variant.adjustable.minSide, kLeastLength);
    variant.adjustable.maxSide = std::min(variant.adjustable.maxSide, kMostLength);
    offered.add(std::move(variant));
  }
  return offered;
}

std::string describeVariants(const Catalogue& catalogue) {
  json::array list;
  for (const Variant& variant : catalogue.variants()) {
    list.push_back(json::object{{"name", variant.name},
                                {"summary", variant.summary},
                                {"title", titleOf(variant)},
                                {"rules", rulesOf(variant)},
                                {"rows", variant.defaults.rows},
                                {"cols", variant.defaults.cols},
                                {"winLength", settingsFor(variant).winLength},
                                {"takesSize", variant.adjustable.size},
                                {"takesWinLength", variant.adjustable.winLength},
                                {"minSide", variant.adjustable.minSide},
                                {"maxSide", variant.adjustable.maxSide},
                                {"sample", sampleOf(variant)}});
  }
  return json::serialize(list);
}

}  // namespace tictactoe::online
