#pragma once

#include <string_view>

namespace tictactoe::online {

/// The answer to a request. A refusal changed nothing, and has a word for programs and a sentence
/// for people.
struct [[nodiscard]] Answer {
  std::string_view reason{};
  std::string_view message{};

  [[nodiscard]] bool isRefusal() const { return !reason.empty(); }

  friend bool operator==(const Answer&, const Answer&) = default;
};

inline constexpr Answer kAccepted;

inline constexpr Answer kWatcher{"watcher", "You are watching this game."};
inline constexpr Answer kStale{"stale", "The game had changed before your move arrived."};
inline constexpr Answer kOutOfTurn{"out-of-turn", "It is not your turn."};
inline constexpr Answer kGameOver{"game-over", "The game is over."};
inline constexpr Answer kOccupied{"occupied", "That cell is taken."};
inline constexpr Answer kNotAllowed{"not-allowed", "The rules do not allow that move."};
inline constexpr Answer kNoSuchMove{"no-such-move", "There is no such move to jump to."};
inline constexpr Answer kNothingChosen{"no-such-move", "There is no chosen mark to put back."};
inline constexpr Answer kNeedsBoth{"needs-both", "Nobody can undo or reset an invited game alone."};
inline constexpr Answer kNoRematch{"no-rematch", "A rematch follows a finished, invited game."};
inline constexpr Answer kNothingToTakeBack{"no-such-move", "You have no move to take back."};
inline constexpr Answer kNoFriend{"no-friend", "That needs a friend in the other seat."};
inline constexpr Answer kNoOffer{"no-offer", "That offer no longer stands."};
inline constexpr Answer kMakerIsAway{"no-offer", "The player who made that offer is away."};
inline constexpr Answer kNoFreeSeat{"no-free-seat", "Somebody else has taken the seat."};
inline constexpr Answer kWrongKey{"no-free-seat", "That link to a seat no longer works."};
inline constexpr Answer kSeatInUse{"seat-in-use", "Your friend is back in that seat."};
inline constexpr Answer kPlayersFixed{"players-fixed",
                                      "These two players stay. Another opponent needs a new room."};
inline constexpr Answer kNoSuchGame{"no-such-game", "There is no such game."};
inline constexpr Answer kTooManyGames{"too-many-games",
                                      "This score can hold no more games. Start a fresh one."};
inline constexpr Answer kNoSuchRoom{"no-such-room", "There is no game at this link."};
inline constexpr Answer kRoomFull{"room-full", "This game has too many watchers."};
inline constexpr Answer kServerFull{"server-full", "The server has too many games."};

}  // namespace tictactoe::online
