#include "protocol/room_view.h"

#include "protocol/game_json.h"
#include "rooms/names.h"
#include "rooms/standing.h"

namespace tictactoe::online {
namespace {

using nlohmann::json;

json viewOfSeat(const Room& room, const GameView& view, Seat seat, Role viewer) {
  const RoomRecord& record = room.record();
  const Role role = record.roleAt(seat);
  const bool isComputer = role == Role::Guest && !record.isInvited();
  const Offer& offer = record.offer;
  return {{"label", view.labelOf(seat)},
          {"name", record.person(role).name},
          {"isYours", role == viewer},
          {"isOpen", role == Role::Guest && record.awaitsGuest()},
          {"isPresent", isComputer || room.presence().has(record.person(role).token)},
          {"wins", winsOf(record, room.game(), role)},
          {"wantsRematch", offer.isOpenFrom(role) && offer.kind == Offer::Kind::Rematch}};
}

json viewOfGameChoice(const std::string& variant, const Settings& settings) {
  return {{"variant", variant},
          {"rows", settings.rows},
          {"cols", settings.cols},
          {"winLength", settings.winLength}};
}

json viewOfSetup(const GameSetup& setup) {
  json view = viewOfGameChoice(setup.variant, setup.settings);
  view["opponent"] = nameOf(setup.opponent);
  view["hostSeat"] = indexOf(setup.hostSeat);
  return view;
}

json viewOfOffer(const RoomRecord& record) {
  const Offer& offer = record.offer;
  if (offer.status == Offer::Status::Closed) return nullptr;
  json view{{"number", offer.number},
            {"kind", nameOf(offer.kind)},
            {"seat", indexOf(record.seatOf(offer.maker))},
            {"isDeclined", offer.status == Offer::Status::Declined}};
  if (offer.kind == Offer::Kind::OtherGame) {
    view["game"] = viewOfGameChoice(offer.variant, offer.settings);
  }
  return view;
}

/// Nothing is playable after a resignation, though the rules would let the game go on.
void showResignation(json& state, const GameView& view, Seat loser) {
  const std::string name = view.nameOf(loser);
  state["whyEnded"] = (name.empty() ? view.labelOf(loser) : name) + " resigned.";
  state["prompt"] = "";
  for (json& cells : state["board"]["playable"]) cells.clear();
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

json viewOf(const Room& room, const Token& token) {
  const RoomRecord& record = room.record();
  const Game& game = room.game();
  const Role viewer = record.roleOf(token);
  const GameView view(game, labelsOf(room, viewer));
  const Outcome outcome = outcomeOf(record, game);

  json state{
      {"type", "state"},
      {"room", record.id.text},
      {"version", record.version},
      {"setup", viewOfSetup(record.setup)},
      {"seats",
       {viewOfSeat(room, view, Seat::First, viewer), viewOfSeat(room, view, Seat::Second, viewer)}},
      {"offer", viewOfOffer(record)},
      {"hasLostSeat", token == record.formerGuest},
      {"hasComputerFailed", room.hasComputerFailed()},
      {"board", viewOfBoard(game, view)},
      {"moves", viewOfMoves(game)},
      {"cursor", record.cursor},
      {"toMove", outcome.isOver() ? json() : json(indexOf(game.toMove()))},
      {"winner", outcome.isDecisive() ? json(indexOf(outcome.seat)) : json()},
      {"resigned", record.resigned ? json(indexOf(*record.resigned)) : json()},
      {"title", view.title()},
      {"rules", view.rules()},
      {"whyEnded", view.whyEnded()},
      {"goal", view.goal()},
      {"note", view.note()},
      {"prompt", view.prompt()}};
  if (record.resigned) showResignation(state, view, *record.resigned);
  return state;
}

}  // namespace tictactoe::online
