#include "protocol/room_view.h"

namespace tictactoe::online {
namespace {

using nlohmann::json;

std::string textOf(Mark mark) { return {symbolOf(mark)}; }

json viewOfBoard(const Game& game, const Look& look) {
  const State& state = game.position().state();
  const bool isOver = game.outcome().isOver();
  std::string marks;
  std::vector<int> winning;
  std::vector<int> fading;
  std::map<std::string, std::vector<int>> closedBy;
  std::map<std::string, std::vector<int>> playable;

  for (const Cell cell : game.winningCells()) winning.push_back(cell.index);
  for (const Mark mark : game.rules().marksOf(game.toMove())) playable[textOf(mark)] = {};
  for (Cell cell{0}; cell.index < game.rules().geometry().cellCount(); ++cell.index) {
    marks += symbolOf(game.board().at(cell));
    if (look.isPartOfWin && game.outcome().isDecisive() && look.isPartOfWin(state, cell)) {
      winning.push_back(cell.index);
    }
    if (look.isFading && !isOver && look.isFading(state, cell)) fading.push_back(cell.index);
    if (const auto owner = look.closedBy ? look.closedBy(state, cell) : std::nullopt) {
      closedBy[textOf(*owner)].push_back(cell.index);
    }
  }
  std::vector<Move> moves;
  game.position().legalMoves(moves);
  for (const Move move : moves) playable[textOf(move.mark)].push_back(move.cell.index);

  return {{"marks", marks},
          {"playable", playable},
          {"winning", winning},
          {"fading", fading},
          {"closedBy", closedBy},
          {"subBoardSide", look.subBoardSide},
          {"movesByColumn", look.movesByColumn}};
}

/// The variant's name for a seat, or else the mark that is its own, or else its number.
std::string labelOf(Seat seat, const Rules& rules, const Look& look) {
  if (indexOf(seat) < std::ssize(look.seatNames)) return look.seatNames[indexOf(seat)];
  const bool sharesMark = rules.marksOf(Seat::First)[0] == rules.marksOf(Seat::Second)[0];
  if (rules.marksOf(seat).size() == 1 && !sharesMark) return textOf(rules.marksOf(seat)[0]);
  return "Player " + std::to_string(indexOf(seat) + 1);
}

json viewOfSeat(const Room& room, Seat seat, Role viewer) {
  const Role role = room.record().roleAt(seat);
  return {{"label", labelOf(seat, room.game().rules(), room.look())},
          {"name", room.record().person(role).name},
          {"isYours", role == viewer},
          {"isOpen", role == Role::Guest && room.record().awaitsGuest()},
          {"wantsRematch", room.record().person(role).wantsRematch}};
}

}  // namespace

json viewOf(const Room& room, Role viewer) {
  const RoomRecord& record = room.record();
  const Game& game = room.game();
  const Look& look = room.look();
  const State& state = game.position().state();
  const Outcome outcome = game.outcome();

  std::string goal = look.goal;
  if (const auto place = goal.find("{win}"); place != std::string::npos) {
    goal.replace(place, 5, std::to_string(record.setup.settings.winLength));
  }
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
      {"seats", {viewOfSeat(room, Seat::First, viewer), viewOfSeat(room, Seat::Second, viewer)}},
      {"board", viewOfBoard(game, look)},
      {"moves", moves},
      {"cursor", record.cursor},
      {"toMove", outcome.isOver() ? json() : json(indexOf(game.toMove()))},
      {"winner", outcome.isDecisive() ? json(indexOf(outcome.seat)) : json()},
      {"goal", goal},
      {"note", look.note ? look.note(state) : ""},
      {"prompt", look.prompt && !outcome.isOver() ? look.prompt(state) : ""}};
}

}  // namespace tictactoe::online
