#pragma once

// The part of the variant suite that tries a `Look`, as the front ends would.

#include <cctype>
#include <memory>
#include <random>
#include <set>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/view/game_view.h"

namespace tictactoe::detail {

/// Throws if `text` still holds a name in braces.
inline void requireFilledIn(const char* part, const std::string& text) {
  for (std::size_t open = text.find('{'); open != std::string::npos;
       open = text.find('{', open + 1)) {
    std::size_t end = open + 1;
    while (std::isalnum(static_cast<unsigned char>(text[end])) != 0 || text[end] == '-') ++end;
    const bool isName = std::isalpha(static_cast<unsigned char>(text[open + 1])) != 0;
    if (isName && text[end] == '}') {
      throw std::logic_error("players would read " + text.substr(open, end - open + 1) + " in " +
                             part);
    }
  }
}

inline void requireOneCellForEachColumn(const Geometry& geometry, const std::vector<Move>& moves) {
  std::set<Cell> cells;
  std::set<int> columns;
  for (const Move move : moves) {
    cells.insert(move.cell);
    columns.insert(geometry.coordOf(move.cell).col);
  }
  if (cells.size() > columns.size()) {
    throw std::logic_error("movesByColumn is set, but a column has two playable cells");
  }
}

/// Asks for every text, and about `cells`. Only the texts can be judged: the rest must not throw.
inline void askAbout(const std::vector<Cell>& cells, const Game& game, const GameLabels& labels) {
  const GameView view(game, labels);
  requireFilledIn("the title", view.title());
  requireFilledIn("the goal", view.goal());
  requireFilledIn("the rules", view.rules());
  requireFilledIn("the prompt", view.prompt());
  requireFilledIn("the note", view.note());
  requireFilledIn("the layer's name", view.layerName());
  requireFilledIn("the score's name", view.scoreName());
  requireFilledIn("whyEnded", view.whyEnded());
  for (int seat = 0; seat < game.rules().seatCount(); ++seat) {
    requireFilledIn("a seat's name", view.labelOf(seatAt(seat)));
    std::ignore = view.scoreOf(seatAt(seat));
  }

  const Geometry& geometry = game.rules().geometry();
  for (const Cell cell : cells) {
    std::ignore = view.isWinning(cell);
    std::ignore = view.hasScored(cell);
    std::ignore = view.isFading(cell);
    std::ignore = view.closedBy(cell);
    for (int axis = 0; axis < geometry.axisCount(); ++axis) {
      const Cell next = geometry.next(cell, axis);
      if (next != kNoCell) std::ignore = view.areLinked(cell, next);
    }
    for (const Mark mark : game.rules().marksOf(game.toMove())) {
      requireFilledIn("whyRefused", whyRefused(game.position(), labels, {cell, mark}));
    }
  }
}

/// Shows each position of a random game, which must end. Throws at the first fault.
inline void checkLook(const Variant& variant, const Settings& settings, int seed) {
  constexpr int kCellsAsked = 16;
  requireFilledIn("the summary", variant.summary);
  const GameLabels labels = labelsFor(variant, settings);
  Game game(variant.makeRules(settings), std::make_unique<LineScanStrategy>());
  std::mt19937 random(seed);
  std::vector<Move> moves;
  while (true) {
    std::vector<Cell> cells(kCellsAsked);
    for (Cell& cell : cells) cell.index = static_cast<int>(random() % game.board().cellCount());
    cells.push_back(game.history().lastMove().value_or(Move{Cell{0}}).cell);
    askAbout(cells, game, labels);

    game.position().legalMoves(moves);
    if (moves.empty()) return;
    if (variant.look.movesByColumn) requireOneCellForEachColumn(game.rules().geometry(), moves);
    std::ignore = game.play(moves[random() % moves.size()]);
  }
}

}  // namespace tictactoe::detail
