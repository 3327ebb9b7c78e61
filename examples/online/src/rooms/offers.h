#pragma once

#include "rooms/presence.h"
#include "rooms/replay.h"

namespace tictactoe::online {

/// The changes that need both players: one offers, and the other accepts.
///
/// A room has one offer at a time, and a new one replaces it. It lapses when the game changes or
/// its maker leaves. If both ask for the same next game, that is an agreement too.
///
/// It edits a draft of the room's record, as `GameControls` does.
class Offers {
 public:
  Offers(RoomRecord& draft, const Game& game, const Presence& presence)
      : draft_(draft), game_(game), presence_(presence) {}

  /// An unfinished game that both leave for another counts for nobody.
  Answer offerRematch(Role role);
  Answer offerOtherGame(Role role, std::string variant, Settings settings,
                        std::optional<Seat> hostSeat);

  /// Asks to go back to the start of this player's last turn.
  Answer askToTakeBack(Role role);

  Answer accept(Role role, int number);

  /// The other player declines the offer, or its maker withdraws it.
  Answer decline(Role role, int number);

  /// Ends the open offer of a player who has left, if there is one.
  Answer lapseOnLeaving(Role player);

 private:
  Answer make(Offer offer);
  Answer mayAccept(Role role, int number) const;
  Answer carryOut(const Offer& offer);

  RoomRecord& draft_;
  const Game& game_;
  const Presence& presence_;
};

}  // namespace tictactoe::online
