#include "protocol/conversation.h"

#include "protocol/room_view.h"

namespace tictactoe::online {

Conversation::~Conversation() {
  if (room_) room_->leave(*this);
}

void Conversation::onMessage(std::string_view message) {
  try {
    reply(carryOut(Request(message)));
  } catch (const std::invalid_argument& fault) {
    reply(Refusal{"bad-request", fault.what()});
  } catch (const std::exception& error) {
    log_.error("A request failed: {}", error.what());
    reply(Refusal{"storage", "The server could not read or store the game. Nothing has changed."});
  }
}

Answer Conversation::carryOut(const Request& request) {
  const std::string type = request.text("type");
  if (type == "join") return join(request);
  if (!room_) throw std::invalid_argument("the first message must be a join");
  if (type == "move") return room_->play(token_, request.number("version"), request.move());
  if (type == "jump") return room_->jumpTo(token_, request.number("ply"));
  if (type == "resume") return room_->resume(token_);
  if (type == "restart") return room_->restart(token_, request.setup(catalogue_));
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

void Conversation::reply(const Answer& answer) {
  nlohmann::json reply{{"type", answer ? "refused" : "accepted"}};
  if (answer) reply.update({{"reason", answer->reason}, {"message", answer->message}});
  channel_.send(reply.dump());
}

}  // namespace tictactoe::online
