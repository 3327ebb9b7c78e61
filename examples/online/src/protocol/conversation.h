#pragma once

#include <spdlog/logger.h>

#include "protocol/game_json.h"
#include "protocol/request.h"
#include "rooms/lobby.h"
#include "transport/channel.h"

namespace tictactoe::online {

/// What all conversations share.
struct Services {
  Lobby& lobby;
  const RoomStore& store;  ///< For lists. Every change goes through a room.
  const Catalogue& catalogue;
  spdlog::logger& log;
};

/// Joins one connection to one room. It turns each message into a call and answers it, with
/// "accepted" or "refused". It turns each change of the room into a "state" message.
class Conversation final : public MessageHandler, private RoomClient {
 public:
  /// `cookie` is the browser's token, or empty. It serves for a request that names none.
  Conversation(Channel& channel, Token cookie, const Services& services)
      : channel_(channel), services_(services), token_(std::move(cookie)) {}

  void onMessage(std::string_view message) override;
  void onClose() override;
  [[nodiscard]] bool hasJoined() const override { return room_ != nullptr; }

 private:
  void onChange(const Room& room) noexcept override;
  void onCancelled() noexcept override;

  json::object replyToMessage(std::string_view message);
  json::object replyTo(const Request& request);
  Answer join(const Request& request);
  json::object reopenSeat(const Request& request);
  [[nodiscard]] json::object viewGame(const Request& request) const;
  [[nodiscard]] json::object listRooms(const Request& request) const;

  [[nodiscard]] std::string whyRefused(Move move) const;
  [[nodiscard]] Token senderOf(const Request& request) const;
  [[nodiscard]] Role role() const { return room_->record().roleOf(token_); }

  Channel& channel_;
  Services services_;
  Token token_;
  std::shared_ptr<Room> room_;
};

}  // namespace tictactoe::online
