#include "protocol/room_view.h"

#include "rooms/history.h"
#include "rooms/names.h"

namespace tictactoe::online {
namespace {

/// One game of a room, at one position, as one person sees it.
struct Scene {
  const Room& room;
  int number;
  const GameRecord& record;
  const Game& game;
  Role viewer;
};

json::object viewOfSeat(const Scene& scene, const GameView& view, Seat seat, const Score& score) {
  const RoomRecord& room = scene.room.record();
  const Role role = room.roleAt(seat, scene.record.setup);
  const bool isComputer = role == Role::Guest && !room.isInvited();
  const std::optional<int> points = view.scoreOf(seat);
  std::string marks;
  for (const Mark mark : scene.game.rules().marksOf(seat)) marks += symbolOf(mark);
  return {{"label", view.labelOf(seat)},
          {"marks", marks},
          {"name", room.person(role).name},
          {"isYours", role == scene.viewer},
          {"isOpen", role == Role::Guest && room.hasFreeSeat()},
          {"isPresent", isComputer || scene.room.presence().has(room.person(role).token)},
          {"wins", score.wins[indexOf(seat)]},
          {"points", points ? json::value(*points) : json::value()}};
}

json::object viewOfGameChoice(const std::string& variant, const Settings& settings) {
  return {{"variant", variant},
          {"rows", settings.rows},
          {"cols", settings.cols},
          {"winLength", settings.winLength}};
}

json::value viewOfOffer(const Offer& offer, const GameSetup& setup) {
  if (offer.status != Offer::Status::Open && offer.status != Offer::Status::Declined) {
    return nullptr;
  }
  json::object view{{"number", offer.number},
                    {"kind", nameOf(offer.kind)},
                    {"seat", indexOf(setup.seatOf(offer.maker))},
                    {"isDeclined", offer.status == Offer::Status::Declined},
                    {"isReplacement", offer.isReplacement}};
  if (offer.kind == Offer::Kind::OtherGame) {
    json::object game = viewOfGameChoice(offer.variant, offer.settings);
    if (offer.hostSeat) game["hostSeat"] = indexOf(*offer.hostSeat);
    view["game"] = std::move(game);
  }
  return view;
}

json::value viewOfOffersEnd(const Offer& offer) {
  const bool isNews =
      offer.status == Offer::Status::Withdrawn || offer.status == Offer::Status::Lapsed;
  return isNews ? json::value(nameOf(offer.status)) : json::value();
}

/// Nothing is playable after a resignation, though the rules would let the game go on.
void showResignation(json::object& state, const GameView& view, Seat loser) {
  const std::string name = view.nameOf(loser);
  state["whyEnded"] = (name.empty() ? view.labelOf(loser) : name) + " resigned.";
  state["prompt"] = "";
  for (auto& cells : state["board"].at("playable").as_object()) cells.value().emplace_array();
}

json::object stateOf(const Scene& scene, const Catalogue& catalogue) {
  const auto& [room, number, record, game, viewer] = scene;
  const RoomRecord& stored = room.record();
  GameLabels labels = labelsOf(stored, record.setup, viewer, catalogue);
  const bool isNoteTheScore = labels.look.score && !labels.look.note;
  const GameView view(game, std::move(labels));
  const Outcome outcome = outcomeOf(record, game);
  const Score score = scoreOf(stored, room.summaries(), record.setup);
  const std::optional<int> earlier =
      stored.isInvited() ? std::nullopt : gameToBringBack(stored, room.summaries());
  const bool isMover = stored.roleAt(game.toMove(), record.setup) == viewer;

  json::object state{
      {"type", "state"},
      {"room", stored.id.text},
      {"version", stored.version},
      {"game", number},
      {"gameCount", stored.games.size()},
      {"earlierGame", earlier ? json::value(*earlier) : json::value()},
      {"setup", viewOfSetup(record.setup, stored.opponent)},
      {"seats", json::array{viewOfSeat(scene, view, Seat::First, score),
                            viewOfSeat(scene, view, Seat::Second, score)}},
      {"draws", score.draws},
      {"offer", viewOfOffer(stored.offer, record.setup)},
      {"offerEnd", viewOfOffersEnd(stored.offer)},
      {"hasComputerFailed", room.hasComputerFailed()},
      {"board", viewOfBoard(game, view)},
      {"moves", viewOfMoves(game)},
      {"cursor", record.cursor},
      {"toMove", outcome.isOver() ? json::value() : json::value(indexOf(game.toMove()))},
      {"winner", seatOrNull(winnerIn(outcome))},
      {"resigned", seatOrNull(record.resigned)},
      {"title", view.title()},
      {"rules", view.rules()},
      {"whyEnded", view.whyEnded()},
      {"goal", view.goal()},
      {"note", view.note()},
      {"isNoteTheScore", isNoteTheScore},
      {"scoreName", view.scoreName()},
      {"prompt", isMover ? view.prompt() : ""}};
  if (record.resigned) showResignation(state, view, *record.resigned);
  return state;
}

}  // namespace

GameLabels labelsOf(const RoomRecord& room, const GameSetup& setup, Role viewer,
                    const Catalogue& catalogue) {
  GameLabels labels = labelsFor(catalogue.find(setup.variant), setup.settings);
  labels.origin = 1;
  if (room.opponent == Opponent::SameDevice || viewer == Role::Watcher) return labels;
  const char* other = room.isInvited() ? "your friend" : "the computer";
  for (const Seat seat : {Seat::First, Seat::Second}) {
    labels.playerNames.emplace_back(seat == setup.seatOf(viewer) ? "you" : other);
  }
  return labels;
}

json::object viewOf(const Room& room, Role viewer, const Catalogue& catalogue) {
  return stateOf({room, room.record().gameNumber, room.record().game(), room.game(), viewer},
                 catalogue);
}

json::object viewOfGame(const Room& room, int number, int ply, Role viewer,
                        const Catalogue& catalogue) {
  GameRecord record = room.record().games.at(number - 1);
  record.cursor = ply;
  if (ply < std::ssize(record.moves)) record.resigned.reset();
  const Replay replay = replayOf(record, catalogue);
  return stateOf({room, number, record, *replay.game, viewer}, catalogue);
}

json::object viewOfSetup(const GameSetup& setup, Opponent opponent) {
  json::object view = viewOfGameChoice(setup.variant, setup.settings);
  view["opponent"] = nameOf(opponent);
  view["hostSeat"] = indexOf(setup.hostSeat);
  return view;
}

json::value seatOrNull(std::optional<Seat> seat) {
  return seat ? json::value(indexOf(*seat)) : json::value();
}

}  // namespace tictactoe::online
