#include "protocol/conversation.h"

#include "protocol/room_view.h"

namespace tictactoe::online {
namespace {

nlohmann::json replyFor(const Answer& answer) {
  if (!answer) return {{"type", "accepted"}};
  return {{"type", "refused"}, {"reason", answer->reason}, {"message", answer->message}};
}

}  // namespace

Conversation::~Conversation() {
  if (room_) room_->leave(*this);
}

void Conversation::onMessage(std::string_view message) {
  channel_.send(replyToMessage(message).dump());
}

nlohmann::json Conversation::replyToMessage(std::string_view message) {
  try {
    const Request request(message);
    if (room_ && request.text("type") == "move") return play(request);
    if (room_ && request.text("type") == "restart") return restart(request);
    return replyFor(carryOut(request));
  } catch (const std::invalid_argument& fault) {
    return replyFor(Refusal{"bad-request", fault.what()});
  } catch (const std::exception& error) {
    log_.error("A request failed: {}", error.what());
    return replyFor(
        Refusal{"storage", "The server could not read or store the game. Nothing has changed."});
  }
}

/// The room says what kind of refusal it is, and the variant has the sentence for people.
nlohmann::json Conversation::play(const Request& request) {
  const Move move = request.move();
  const Answer answer = room_->play(token_, request.number("version"), move);
  nlohmann::json reply = replyFor(answer);
  if (answer == kOccupied || answer == kNotAllowed) {
    reply["message"] = whyRefused(room_->game().position(),
                                  labelsOf(*room_, room_->record().roleOf(token_)), move);
  }
  return reply;
}

/// The copy is stored first, so that no failure can lose the game.
nlohmann::json Conversation::restart(const Request& request) {
  const GameSetup setup = request.setup(catalogue_);
  if (const Answer refusal = room_->mayActAlone(token_)) return replyFor(refusal);
  const bool keepsACopy = request.flag("keep") && !room_->record().moves.empty();
  const RoomId copy = keepsACopy ? lobby_.storeCopyOf(room_->record()) : RoomId{};

  nlohmann::json reply = replyFor(room_->restart(token_, setup));
  if (keepsACopy) reply["keptRoom"] = copy.text;
  return reply;
}

Answer Conversation::changeOpponent(const Request& request) {
  const Opponent opponent = opponentNamed(request.text("opponent"));
  if (opponent == Opponent::Invited) throw std::invalid_argument("to invite somebody, send invite");
  return room_->changeOpponent(token_, opponent, seatAt(request.number("hostSeat", 0, 1)));
}

Answer Conversation::carryOut(const Request& request) {
  const std::string type = request.text("type");
  if (type == "join") return join(request);
  if (!room_) throw std::invalid_argument("the first message must be a join");
  if (type == "jump") return room_->jumpTo(token_, request.number("ply"));
  if (type == "resume") return room_->resume(token_);
  if (type == "put-back") return room_->putBack(token_, request.number("version"));
  if (type == "opponent") return changeOpponent(request);
  if (type == "invite") return room_->invite(token_);
  if (type == "rematch") return room_->askForRematch(token_);
  if (type == "rename") return room_->rename(token_, request.text("name"));
  throw std::invalid_argument("unknown type of message");
}

Answer Conversation::join(const Request& request) {
  if (room_) throw std::invalid_argument("a connection can join only once");
  token_ = request.token();
  const Lobby::RoomOrRefusal found =
      request.has("room") ? lobby_.find({request.text("room")}) : lobby_.create(token_);
  if (const auto* refusal = std::get_if<Refusal>(&found)) return *refusal;
  const auto& room = std::get<std::shared_ptr<Room>>(found);
  if (const Answer refusal = room->enter(*this, token_)) return refusal;
  room_ = room;
  return kAccepted;
}

void Conversation::onChange(const Room& room) {
  channel_.send(viewOf(room, room.record().roleOf(token_)).dump());
}

}  // namespace tictactoe::online
