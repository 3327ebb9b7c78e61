#include "protocol/conversation.h"

#include <boost/json/serialize.hpp>

#include "protocol/edits.h"
#include "protocol/lists.h"
#include "protocol/room_view.h"
#include "rooms/seats.h"

namespace tictactoe::online {
namespace {

json::object accepted(json::object contents = {}) {
  contents["type"] = "accepted";
  return contents;
}

json::object replyFor(const Answer& answer) {
  if (!answer.isRefusal()) return accepted();
  return {{"type", "refused"}, {"reason", answer.reason}, {"message", answer.message}};
}

}  // namespace

void Conversation::onMessage(std::string_view message) {
  channel_.send(json::serialize(replyToMessage(message)));
}

void Conversation::onClose() {
  try {
    if (room_) std::exchange(room_, nullptr)->leave(*this);
  } catch (const std::exception& error) {
    services_.log.error("The end of an offer could not be stored: {}", error.what());
  }
}

/// A client that misses a state is cut off, and gets the latest one when it joins again.
void Conversation::onChange(const Room& room) noexcept {
  try {
    channel_.send(json::serialize(viewOf(room, room.record().roleOf(token_), services_.catalogue)));
  } catch (const std::exception& error) {
    services_.log.error("A state could not be sent: {}", error.what());
    channel_.end("The server could not show the game.");
  }
}

void Conversation::onCancelled() noexcept { channel_.end("The invitation was cancelled."); }

json::object Conversation::replyToMessage(std::string_view message) {
  try {
    return replyTo(Request(message));
  } catch (const std::invalid_argument& fault) {
    return replyFor(Answer{"bad-request", fault.what()});
  } catch (const std::exception& error) {
    services_.log.error("A request failed: {}", error.what());
    return replyFor(
        Answer{"storage", "The server could not read or store the game. Nothing has changed."});
  }
}

json::object Conversation::replyTo(const Request& request) {
  const std::string type = request.text("type");
  if (type == "ping") return accepted();
  if (type == "list-rooms") return listRooms(request);
  if (type == "join") return replyFor(join(request));
  if (!room_) throw std::invalid_argument("the first message must be a join");
  if (room_->isCancelled()) return replyFor(kNoSuchRoom);

  if (type == "list-games") return accepted({{"games", listOfGames(*room_, role())}});
  if (type == "view-game") return viewGame(request);
  if (type == "cancel-invitation") return replyFor(room_->cancel(*this, token_));
  if (type == "reopen-seat") return reopenSeat(request);

  const Answer answer = room_->change(
      [&](RoomRecord& draft) { return edit(draft, *room_, token_, request, services_.catalogue); });
  json::object reply = replyFor(answer);
  if (answer == kOccupied || answer == kNotAllowed) reply["message"] = whyRefused(request.move());
  return reply;
}

Answer Conversation::join(const Request& request) {
  if (room_) throw std::invalid_argument("a connection can join only once");
  const Token token = senderOf(request);
  const Intent intent = request.flag("watch") ? Intent::Watch : Intent::Play;
  Lobby& lobby = services_.lobby;
  const Lobby::RoomOrRefusal found =
      request.has("room") ? lobby.find({request.text("room")}, token) : lobby.create(token);
  if (const auto* refusal = std::get_if<Answer>(&found)) return *refusal;

  const auto& room = std::get<std::shared_ptr<Room>>(found);
  token_ = token;
  const Answer answer = room->enter(*this, token_, intent);
  if (!answer.isRefusal()) room_ = room;
  return answer;
}

json::object Conversation::reopenSeat(const Request& request) {
  if (request.flag("somebodyElse")) return replyFor(kPlayersFixed);
  const SeatKey key{randomText(26)};
  const Answer answer = room_->change(
      [&](RoomRecord& draft) { return Seats(draft, room_->presence()).setOthersKey(role(), key); });
  return answer.isRefusal() ? replyFor(answer) : accepted({{"seatKey", key.text}});
}

json::object Conversation::viewGame(const Request& request) const {
  const int number = request.number("game");
  if (!room_->record().hasGame(number)) return replyFor(kNoSuchGame);
  const auto end = static_cast<int>(room_->record().games[number - 1].moves.size());
  const int ply = request.has("ply") ? request.number("ply") : end;
  if (ply > end) return replyFor(kNoSuchMove);
  return accepted({{"state", viewOfGame(*room_, number, ply, role(), services_.catalogue)}});
}

json::object Conversation::listRooms(const Request& request) const {
  RoomFilter filter{.player = senderOf(request)};
  if (request.has("opponent")) filter.opponent = request.opponent();
  if (request.has("before")) filter.before = request.text("before");
  return accepted(pageOfRooms(filter, services_.store, services_.catalogue, services_.log));
}

/// The room says what kind of refusal it is, and the variant has the sentence for people.
std::string Conversation::whyRefused(Move move) const {
  const RoomRecord& record = room_->record();
  const GameLabels labels = labelsOf(record, record.game().setup, role(), services_.catalogue);
  return tictactoe::whyRefused(room_->game().position(), labels, move);
}

/// Before a join, the request's own token comes before the cookie.
Token Conversation::senderOf(const Request& request) const {
  const bool isKnown = room_ || (!request.has("token") && !token_.text.empty());
  return isKnown ? token_ : Token{request.text("token", /*leastBytes=*/32)};
}

}  // namespace tictactoe::online
