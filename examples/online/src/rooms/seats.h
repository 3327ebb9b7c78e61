#pragma once

#include "rooms/presence.h"
#include "rooms/standing.h"

namespace tictactoe::online {

/// Who holds the guest's seat, and how it changes hands. The host's seat never does.
///
///     no guest ──invite──> free ──take──> taken
///     no guest <──cancel── free <─reopen─ taken, by somebody who is away
///
/// It edits a draft of the room's record, as `GameControls` does.
class Seats {
 public:
  Seats(RoomRecord& draft, const Game& game, const Presence& presence)
      : draft_(draft), game_(game), presence_(presence) {}

  /// The friend plays on from the position on the board, or from the start if the game is over.
  Answer invite(Role role);

  /// Brings back the earlier opponent. If nobody has moved since, the game is just as it was.
  Answer cancelInvitation(Role role);

  Answer take(const Token& token);

  /// The next guest plays on, and has the seat's score.
  Answer reopen(Role role);

  Answer rename(Role role, std::string name);

 private:
  [[nodiscard]] Answer mayManageTheInvitation(Role role) const;

  RoomRecord& draft_;
  const Game& game_;
  const Presence& presence_;
};

}  // namespace tictactoe::online
