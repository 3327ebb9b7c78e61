#pragma once

#include "mocks.h"
#include "rooms/history.h"

namespace tictactoe::online {

/// For the classes that edit a draft. They need no room, no store and no client of their own.
struct DraftFixture : RoomFixture {
  RoomRecord draft = recordOf(Opponent::Invited);
  Presence presence;
  MockRoomClient hostsTab;
  MockRoomClient guestsTab;

  DraftFixture() {
    presence.add(hostsTab, host);
    presence.add(guestsTab, guest);
  }

  /// The game that the draft describes now. It lasts until the next call.
  const Game& game() {
    game_ = replayOf(draft.game(), catalogue).game;
    return *game_;
  }

  [[nodiscard]] std::vector<GameSummary> summaries() const { return summariesOf(draft, catalogue); }
  [[nodiscard]] Score score() const { return scoreOf(draft, summaries(), draft.game().setup); }
  [[nodiscard]] int winsOf(Role player) const {
    return score().wins[indexOf(draft.game().setup.seatOf(player))];
  }

  /// An invited game in which all six marks are placed, and then these moves are made.
  [[nodiscard]] RoomRecord morrisAfter(const std::vector<Move>& slides) const {
    std::vector<Move> moves{x(0), o(4), x(1), o(2), x(6), o(3)};
    for (const Move move : slides) moves.push_back(move);
    RoomRecord record = recordOf(Opponent::Invited, moves);
    record.game().setup.variant = "three-mens-morris";
    return record;
  }

 private:
  std::unique_ptr<Game> game_;
};

}  // namespace tictactoe::online
