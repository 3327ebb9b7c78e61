#pragma once

#include <optional>
#include <string_view>

namespace tictactoe::online {

/// Why a request changed nothing: a word for programs, and a sentence for people.
struct Refusal {
  std::string_view reason;
  std::string_view message;

  friend bool operator==(const Refusal&, const Refusal&) = default;
};

/// The answer to a request: a refusal, or `kAccepted`.
using Answer = std::optional<Refusal>;
inline constexpr Answer kAccepted;

inline constexpr Refusal kWatcher{"watcher", "You are watching this game."};
inline constexpr Refusal kStale{"stale", "The game had changed before your move arrived."};
inline constexpr Refusal kOutOfTurn{"out-of-turn", "It is not your turn."};
inline constexpr Refusal kGameOver{"game-over", "The game is over."};
inline constexpr Refusal kOccupied{"occupied", "That cell is taken."};
inline constexpr Refusal kNotAllowed{"not-allowed", "The rules do not allow that move."};
inline constexpr Refusal kNoSuchMove{"no-such-move", "There is no such move to jump to."};
inline constexpr Refusal kNothingChosen{"no-such-move", "There is no chosen mark to put back."};
inline constexpr Refusal kNeedsBoth{"needs-both",
                                    "Nobody can undo or reset an invited game alone."};
inline constexpr Refusal kNoRematch{"no-rematch", "A rematch follows a finished, invited game."};
inline constexpr Refusal kNothingToTakeBack{"no-such-move", "You have no move to take back."};
inline constexpr Refusal kNoFriend{"no-friend", "That is for a game with an invited friend."};
inline constexpr Refusal kNoOffer{"no-offer", "That offer no longer stands."};
inline constexpr Refusal kMakerIsAway{"no-offer", "The player who made that offer is away."};
inline constexpr Refusal kNotHost{"not-host", "Only the host can do that."};
inline constexpr Refusal kNoFreeSeat{"no-free-seat", "There is no free seat."};
inline constexpr Refusal kSeatInUse{"seat-in-use", "Your friend has that seat."};
inline constexpr Refusal kNoSuchRoom{"no-such-room", "There is no game at this link."};
inline constexpr Refusal kRoomFull{"room-full", "This game has too many watchers."};
inline constexpr Refusal kServerFull{"server-full", "The server has too many games."};

}  // namespace tictactoe::online
