#include "protocol/game_json.h"

#include <boost/json/value_from.hpp>

#include <set>

namespace tictactoe::online {
namespace {

std::string textOf(Mark mark) { return {symbolOf(mark)}; }

/// Adds `cell` to the list that `cellsByMark` has for `mark`.
void addCell(json::object& cellsByMark, Mark mark, Cell cell) {
  json::value& cells = cellsByMark[textOf(mark)];
  if (cells.is_null()) cells.emplace_array();
  cells.get_array().push_back(cell.index);
}

/// The numbers of the cells that pass `test`, which is one of the view's questions.
json::array cellsWhere(const Game& game, const GameView& view, bool (GameView::*test)(Cell) const) {
  json::array cells;
  for (Cell cell{0}; game.board().contains(cell); ++cell.index) {
    if ((view.*test)(cell)) cells.push_back(cell.index);
  }
  return cells;
}

/// Each pair of cells that a drawn line joins.
json::array linksOf(const Geometry& geometry, const GameView& view) {
  json::array links;
  for (Cell cell{0}; cell.index < geometry.cellCount(); ++cell.index) {
    for (int axis = 0; axis < geometry.axisCount(); ++axis) {
      const Cell next = geometry.next(cell, axis);
      if (next != kNoCell && view.areLinked(cell, next)) links.push_back({cell.index, next.index});
    }
  }
  return links;
}

using Steps = std::set<std::pair<int, int>>;

/// Each step of each line whose cells are all among `cells`.
Steps stepsOfLines(const Geometry& geometry, const std::set<Cell>& cells) {
  Steps steps;
  for (const Cell first : cells) {
    for (int axis = 0; axis < geometry.axisCount(); ++axis) {
      std::vector<Cell> line{first};
      while (std::ssize(line) < geometry.winLength() &&
             cells.contains(geometry.next(line.back(), axis))) {
        line.push_back(geometry.next(line.back(), axis));
      }
      if (std::ssize(line) < geometry.winLength()) continue;
      for (std::size_t i = 1; i < line.size(); ++i) steps.emplace(line[i - 1].index, line[i].index);
    }
  }
  return steps;
}

/// The sub-boards are the cells of a smaller board. Its lines join their centres.
Steps stepsBetweenSubBoards(const Geometry& geometry, const std::set<Cell>& cells, int side) {
  const Shape shape = geometry.shape();
  const Shape overviewShape{shape.rows / side, shape.cols / side};
  if (std::max(overviewShape.rows, overviewShape.cols) < geometry.winLength()) return {};
  const Geometry overview =
      Geometry::grid(overviewShape.rows, overviewShape.cols, geometry.winLength());
  std::set<Cell> subBoards;
  for (const Cell cell : cells) {
    const Coord at = geometry.coordOf(cell);
    subBoards.insert(overview.cellAt({at.row / side, at.col / side}));
  }
  subBoards.erase(kNoCell);

  const auto centreOf = [&](int subBoard) {
    const Coord at = overview.coordOf(Cell{subBoard});
    return geometry.cellAt({(at.row * side) + (side / 2), (at.col * side) + (side / 2)}).index;
  };
  Steps steps;
  for (const auto& [from, to] : stepsOfLines(overview, subBoards)) {
    steps.emplace(centreOf(from), centreOf(to));
  }
  return steps;
}

/// Each step of each line that decided the game.
json::value strokesOf(const Geometry& geometry, const GameView& view, const json::array& winning) {
  if (winning.empty()) return json::array();
  std::set<Cell> cells;
  for (const json::value& index : winning) cells.insert(Cell{index.to_number<int>()});
  const int side = view.subBoardSide();
  const Steps between = side > 0 ? stepsBetweenSubBoards(geometry, cells, side) : Steps{};
  return json::value_from(between.empty() ? stepsOfLines(geometry, cells) : between);
}

json::object playableCells(const Game& game) {
  std::vector<Move> moves;
  game.position().legalMoves(moves);
  json::object playable;
  for (const Mark mark : game.rules().marksOf(game.toMove())) {
    json::array& cells = playable[textOf(mark)].emplace_array();
    cells.reserve(moves.size());
    for (const Move move : moves) {
      if (move.mark == mark) cells.push_back(move.cell.index);
    }
  }
  return playable;
}

}  // namespace

json::array viewOfMoves(const Game& game) {
  json::array moves;
  moves.reserve(game.history().size());
  for (const TurnSpan turn : game.turns().all()) {
    for (int ply = turn.begin; ply < turn.end; ++ply) {
      const Move move = game.history().moves()[ply];
      moves.push_back(json::object{
          {"cell", move.cell.index}, {"mark", textOf(move.mark)}, {"seat", indexOf(turn.seat)}});
    }
  }
  return moves;
}

json::object viewOfBoard(const Game& game, const GameView& view) {
  std::string marks;
  json::object closedBy;
  json::object removed;
  for (Cell cell{0}; game.board().contains(cell); ++cell.index) {
    marks += symbolOf(view.markAt(cell));
    if (const Mark gone = view.removedFrom(cell); gone != Mark::None) addCell(removed, gone, cell);
    if (const std::optional<Mark> winner = view.closedBy(cell)) addCell(closedBy, *winner, cell);
  }

  json::object owners;
  for (const Seat seat : {Seat::First, Seat::Second}) {
    for (const Mark mark : game.rules().marksOf(seat)) {
      if (view.ownerOf(mark)) owners[textOf(mark)] = indexOf(seat);
    }
  }

  const json::array winning = cellsWhere(game, view, &GameView::isWinning);
  return {{"marks", marks},
          {"playable", playableCells(game)},
          {"winning", winning},
          {"strokes", strokesOf(game.rules().geometry(), view, winning)},
          {"fading", cellsWhere(game, view, &GameView::isFading)},
          {"placed", cellsWhere(game, view, &GameView::wasPlaced)},
          {"chosen", cellsWhere(game, view, &GameView::isChosen)},
          {"scored", cellsWhere(game, view, &GameView::hasScored)},
          {"removed", std::move(removed)},
          {"owners", std::move(owners)},
          {"links", linksOf(game.rules().geometry(), view)},
          {"closedBy", std::move(closedBy)},
          {"subBoardSide", view.subBoardSide()},
          {"movesByColumn", view.movesByColumn()}};
}

}  // namespace tictactoe::online
