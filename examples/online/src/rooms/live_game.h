#pragma once

#include <tictactoe/core/match.h>

#include <array>

#include "rooms/remote_player.h"
#include "rooms/room_record.h"

namespace tictactoe::online {

/// The library's classes, wired for one room: a `Game`, two players, a `Match` and an observer.
class LiveGame {
 public:
  /// Replays the record, and then subscribes `observer`. Throws if the rules refuse the record.
  LiveGame(const Variant& variant, const RoomRecord& record, GameObserver& observer);

  /// Plays for the seat whose turn it is.
  MoveResult play(Move move);
  MoveResult jumpTo(int ply) { return game_.jumpTo(ply); }

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Look& look() const { return look_; }

 private:
  const Look& look_;
  Game game_;
  std::array<RemotePlayer, 2> players_;
  Match match_{game_, {players_[0], players_[1]}};
  Subscription subscription_;
};

}  // namespace tictactoe::online
