#pragma once

#include <optional>
#include <vector>

#include "rooms/game_setup.h"
#include "rooms/identity.h"

namespace tictactoe::online {

struct Person {
  Token token{};  ///< Empty while nobody has come.
  std::string name{};
  int earlierWins = 0;  ///< In this room. The game on the board is not counted yet.

  friend bool operator==(const Person&, const Person&) = default;
};

/// A change that one player wants, and that the other must agree to.
struct Offer {
  enum class Kind : std::uint8_t { Rematch, OtherGame, TakeBack };
  enum class Status : std::uint8_t { Open, Declined, Closed };

  int number = 0;  ///< An answer names it, so that it cannot reach a later offer.
  Kind kind = Kind::Rematch;
  Role maker = Role::Host;
  Status status = Status::Closed;
  std::string variant{};  ///< Of the other game, as are the settings.
  Settings settings{};

  [[nodiscard]] bool isOpenFrom(Role role) const { return status == Status::Open && maker == role; }

  friend bool operator==(const Offer&, const Offer&) = default;
};

/// What an invitation replaced, so that it can be cancelled.
struct BeforeInvitation {
  Opponent opponent = Opponent::SameDevice;
  std::vector<Move> moves{};
  int cursor = 0;
  int versionAfter = 0;  ///< While the room has this version, nobody has moved since.

  friend bool operator==(const BeforeInvitation&, const BeforeInvitation&) = default;
};

/// All that is stored about a room. The board is not: a replay of the moves gives it.
struct RoomRecord {
  RoomId id;
  int version = 0;  ///< Grows with each change to the game. A jump back makes it grow too.
  GameSetup setup{};
  Person host{};
  Person guest{};
  std::vector<Move> moves{};
  int cursor = 0;  ///< How many of the moves are on the board.
  std::optional<Seat> resigned{};
  Offer offer{};        ///< The latest one.
  Token formerGuest{};  ///< Whose seat the host offered again.
  std::optional<BeforeInvitation> beforeInvitation{};

  [[nodiscard]] bool isInvited() const { return setup.opponent == Opponent::Invited; }
  [[nodiscard]] bool awaitsGuest() const { return isInvited() && guest.token.text.empty(); }

  /// Somebody opened the page, and did nothing.
  [[nodiscard]] bool isUntouched() const { return version == 0; }

  [[nodiscard]] Role roleOf(const Token& token) const {
    if (token == host.token) return Role::Host;
    return token == guest.token ? Role::Guest : Role::Watcher;
  }

  /// Who moves for `seat`. In a game against the computer, the computer is the guest.
  [[nodiscard]] Role roleAt(Seat seat) const {
    const bool isHosts = seat == setup.hostSeat || setup.opponent == Opponent::SameDevice;
    return isHosts ? Role::Host : Role::Guest;
  }

  [[nodiscard]] Seat seatOf(Role player) const {
    return player == Role::Host ? setup.hostSeat : otherSeat(setup.hostSeat);
  }

  [[nodiscard]] const Person& person(Role role) const { return role == Role::Host ? host : guest; }
  Person& person(Role role) { return role == Role::Host ? host : guest; }

  /// Call it with each change to the game. An offer was about the game as it stood, so it lapses.
  void nextVersion() {
    ++version;
    offer.status = Offer::Status::Closed;
  }

  /// Play goes on after that many moves, and the later ones are dropped.
  void playOnFrom(int ply) {
    nextVersion();
    moves.resize(ply);
    cursor = ply;
    resigned.reset();
  }

  friend bool operator==(const RoomRecord&, const RoomRecord&) = default;
};

}  // namespace tictactoe::online
