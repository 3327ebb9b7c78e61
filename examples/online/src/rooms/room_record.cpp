#include "rooms/room_record.h"

#include <utility>

namespace tictactoe::online {

Role RoomRecord::roleOf(const Token& token) const {
  if (token == host.token) return Role::Host;
  return token == guest.token ? Role::Guest : Role::Watcher;
}

Role RoomRecord::roleAt(Seat seat, const GameSetup& setup) const {
  return seat == setup.hostSeat || opponent == Opponent::SameDevice ? Role::Host : Role::Guest;
}

void RoomRecord::nextVersion() {
  ++version;
  offer.status =
      offer.status == Offer::Status::Open ? Offer::Status::Lapsed : Offer::Status::Closed;
}

void RoomRecord::playOnFrom(int ply) {
  nextVersion();
  game().moves.resize(ply);
  game().cursor = ply;
}

void RoomRecord::putOnBoard(int number) {
  nextVersion();
  game().leftAt = version;
  gameNumber = number;
}

Answer RoomRecord::addGame(GameSetup setup) {
  if (games.back().wasPlayed()) {
    if (std::ssize(games) >= kMostGames) return kTooManyGames;
    games.emplace_back();
  }
  putOnBoard(static_cast<int>(games.size()));
  game() = {.setup = std::move(setup)};
  return kAccepted;
}

}  // namespace tictactoe::online
