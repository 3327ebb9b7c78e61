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

json viewOfBoard(const Game& game, const GameView& view) {
  std::string marks;
  std::map<std::string, std::vector<int>> closedBy;
  for (Cell cell{0}; game.board().contains(cell); ++cell.index) {
    marks += symbolOf(view.markAt(cell));
    if (const std::optional<Mark> winner = view.closedBy(cell))
      closedBy[textOf(*winner)].push_back(cell.index);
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

GameLabels labelsOf(const Room& room) {
  GameLabels labels = labelsFor(room.variant());
  labels.origin = 1;
  if (!room.record().isInvited()) return labels;
  for (const Seat seat : {Seat::First, Seat::Second}) {
    labels.playerNames.push_back(room.record().person(room.record().roleAt(seat)).name);
  }
  return labels;
}

json viewOf(const Room& room, Role viewer) {
  const RoomRecord& record = room.record();
  const Game& game = room.game();
  const GameView view(game, labelsOf(room));
  const Outcome outcome = game.outcome();

  auto moves = json::array();
  for (const Move move : record.moves) {
    moves.push_back({{"cell", move.cell.index}, {"mark", textOf(move.mark)}});
  }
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
      {"moves", moves},
      {"cursor", record.cursor},
      {"toMove", outcome.isOver() ? json() : json(indexOf(game.toMove()))},
      {"winner", outcome.isDecisive() ? json(indexOf(outcome.seat)) : json()},
      {"goal", view.goal()},
      {"note", view.note()},
      {"prompt", view.prompt()}};
}

}  // namespace tictactoe::online
