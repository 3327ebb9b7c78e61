#include "protocol/room_view.h"

namespace tictactoe::online {
namespace {

using nlohmann::json;

std::string textOf(Mark mark) { return {symbolOf(mark)}; }

/// The numbers of the cells that pass `test`, which is one of the view's questions.
std::vector<int> cellsWhere(const Game& game, const GameView& view,
                            bool (GameView::*test)(Cell) const) {
  std::vector<int> cells;
  for (Cell cell{0}; game.board().contains(cell); ++cell.index) {
    if ((view.*test)(cell)) cells.push_back(cell.index);
  }
  return cells;
}

/// Each pair of cells that a drawn line joins.
json linksOf(const Geometry& geometry, const GameView& view) {
  auto links = json::array();
  for (Cell cell{0}; cell.index < geometry.cellCount(); ++cell.index) {
    for (int axis = 0; axis < geometry.axisCount(); ++axis) {
      const Cell next = geometry.next(cell, axis);
      if (next != kNoCell && view.areLinked(cell, next)) links.push_back({cell.index, next.index});
    }
  }
  return links;
}

json viewOfMoves(const Game& game) {
  auto moves = json::array();
  for (const TurnSpan turn : game.turns().all()) {
    for (int ply = turn.begin; ply < turn.end; ++ply) {
      const Move move = game.history().moves()[ply];
      moves.push_back(
          {{"cell", move.cell.index}, {"mark", textOf(move.mark)}, {"seat", indexOf(turn.seat)}});
    }
  }
  return moves;
}

json viewOfBoard(const Game& game, const GameView& view) {
  std::string marks;
  std::map<std::string, std::vector<int>> closedBy;
  std::map<std::string, std::vector<int>> removed;
  std::map<std::string, int> owners;
  for (Cell cell{0}; game.board().contains(cell); ++cell.index) {
    const Mark mark = view.markAt(cell);
    marks += symbolOf(mark);
    if (const std::optional<Seat> owner = view.ownerOf(mark)) {
      owners[textOf(mark)] = indexOf(*owner);
    }
    if (const Mark gone = view.removedFrom(cell); gone != Mark::None) {
      removed[textOf(gone)].push_back(cell.index);
    }
    if (const std::optional<Mark> winner = view.closedBy(cell)) {
      closedBy[textOf(*winner)].push_back(cell.index);
    }
  }

  std::map<std::string, std::vector<int>> playable;
  for (const Mark mark : game.rules().marksOf(game.toMove())) playable[textOf(mark)] = {};
  std::vector<Move> moves;
  game.position().legalMoves(moves);
  for (const Move move : moves) playable[textOf(move.mark)].push_back(move.cell.index);

  return {{"marks", marks},
          {"playable", playable},
          {"winning", cellsWhere(game, view, &GameView::isWinning)},
          {"fading", cellsWhere(game, view, &GameView::isFading)},
          {"placed", cellsWhere(game, view, &GameView::wasPlaced)},
          {"chosen", cellsWhere(game, view, &GameView::isChosen)},
          {"scored", cellsWhere(game, view, &GameView::hasScored)},
          {"removed", removed},
          {"owners", owners},
          {"links", linksOf(game.rules().geometry(), view)},
          {"closedBy", closedBy},
          {"subBoardSide", view.subBoardSide()},
          {"movesByColumn", view.movesByColumn()}};
}

json viewOfSeat(const Room& room, const GameView& view, Seat seat, Role viewer) {
  const Role role = room.record().roleAt(seat);
  return {{"label", view.labelOf(seat)},
          {"name", room.record().person(role).name},
          {"isYours", role == viewer},
          {"isOpen", role == Role::Guest && room.record().awaitsGuest()},
          {"wantsRematch", room.record().person(role).wantsRematch}};
}

}  // namespace

GameLabels labelsOf(const Room& room, Role viewer) {
  const RoomRecord& record = room.record();
  GameLabels labels = labelsFor(room.variant());
  labels.origin = 1;
  if (record.setup.opponent == Opponent::SameDevice) return labels;
  for (const Seat seat : {Seat::First, Seat::Second}) {
    const Role role = record.roleAt(seat);
    std::string name = role == viewer ? "you" : record.person(role).name;
    if (role == Role::Guest && !record.isInvited()) name = "the computer";
    labels.playerNames.push_back(name);
  }
  return labels;
}

json viewOf(const Room& room, Role viewer) {
  const RoomRecord& record = room.record();
  const Game& game = room.game();
  const GameView view(game, labelsOf(room, viewer));
  const Outcome outcome = game.outcome();

  return {
      {"type", "state"},
      {"room", record.id.text},
      {"version", record.version},
      {"setup",
       {{"variant", record.setup.variant},
        {"rows", record.setup.settings.rows},
        {"cols", record.setup.settings.cols},
        {"winLength", record.setup.settings.winLength},
        {"opponent", nameOf(record.setup.opponent)},
        {"hostSeat", indexOf(record.setup.hostSeat)}}},
      {"seats",
       {viewOfSeat(room, view, Seat::First, viewer), viewOfSeat(room, view, Seat::Second, viewer)}},
      {"board", viewOfBoard(game, view)},
      {"moves", viewOfMoves(game)},
      {"cursor", record.cursor},
      {"toMove", outcome.isOver() ? json() : json(indexOf(game.toMove()))},
      {"winner", outcome.isDecisive() ? json(indexOf(outcome.seat)) : json()},
      {"title", view.title()},
      {"rules", view.rules()},
      {"whyEnded", view.whyEnded()},
      {"goal", view.goal()},
      {"note", view.note()},
      {"prompt", view.prompt()}};
}

}  // namespace tictactoe::online
