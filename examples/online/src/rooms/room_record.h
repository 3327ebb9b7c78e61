#pragma once

// The model: all that is stored about a room.

#include <tictactoe/variants/variant.h>

#include <optional>
#include <vector>

#include "rooms/answer.h"
#include "rooms/identity.h"

namespace tictactoe::online {

/// Who plays against the host.
enum class Opponent : std::uint8_t { SameDevice, Invited, Easy, Medium, Hard };

constexpr Seat otherSeat(Seat seat) { return seat == Seat::First ? Seat::Second : Seat::First; }

/// What is played, and who starts.
struct GameSetup {
  std::string variant = "classic";
  Settings settings{.winLength = 3};
  Seat hostSeat = Seat::First;

  [[nodiscard]] Seat seatOf(Role player) const {
    return player == Role::Host ? hostSeat : otherSeat(hostSeat);
  }

  friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

/// The board and the result are not stored: a replay of the moves gives them.
struct GameRecord {
  GameSetup setup{};
  std::vector<Move> moves{};
  int cursor = 0;  ///< How many of the moves are on the board.
  std::optional<Seat> resigned{};
  int leftAt = 0;  ///< The room's version when this game last left the board.

  /// It stands for a win of which schema 2 kept the count, and not the moves.
  bool isCarriedOver = false;

  /// Only such a game is listed and scored. Any other may hand its number on.
  [[nodiscard]] bool wasPlayed() const { return !moves.empty() || isCarriedOver; }

  friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

struct Person {
  Token token{};  ///< Empty for the computer, and while the seat is free.
  std::string name{};
  SeatKey key{};  ///< Empty unless the other player has asked for one.

  friend bool operator==(const Person&, const Person&) = default;
};

/// A change that one player wants, and that the other must agree to.
struct Offer {
  enum class Kind : std::uint8_t { Rematch, OtherGame, TakeBack };

  /// How an offer ended is news until the next change to the game, which makes it `Closed`.
  enum class Status : std::uint8_t { Open, Declined, Closed, Withdrawn, Lapsed };

  int number = 0;  ///< An answer names it, so that it cannot reach a later offer.
  Kind kind = Kind::Rematch;
  Role maker = Role::Host;
  Status status = Status::Closed;
  bool isReplacement = false;  ///< It took the place of one that was open.

  /// The other game. Without a `hostSeat`, the players change sides after a finished game.
  std::string variant{};
  Settings settings{};
  std::optional<Seat> hostSeat{};

  [[nodiscard]] bool isOpenFrom(Role role) const { return status == Status::Open && maker == role; }

  friend bool operator==(const Offer&, const Offer&) = default;
};

/// Two players, and their games. One of the games is on the board.
struct RoomRecord {
  static constexpr int kMostGames = 500;

  RoomId id;
  int version = 0;  ///< Grows with each change to the game. At 0, nothing has happened here.
  Opponent opponent = Opponent::SameDevice;
  Person host{};
  Person guest{};
  bool hasHadAMove = false;
  std::vector<GameRecord> games{GameRecord{}};
  int gameNumber = 1;  ///< Of the one on the board, from 1.
  Offer offer{};       ///< The latest one.

  [[nodiscard]] const GameRecord& game() const { return games.at(gameNumber - 1); }
  GameRecord& game() { return games.at(gameNumber - 1); }
  [[nodiscard]] bool hasGame(int number) const {
    return number >= 1 && number <= std::ssize(games);
  }

  // The players.

  [[nodiscard]] const Person& person(Role role) const { return role == Role::Host ? host : guest; }
  Person& person(Role role) { return role == Role::Host ? host : guest; }
  [[nodiscard]] bool isInvited() const { return opponent == Opponent::Invited; }
  [[nodiscard]] bool hasFreeSeat() const { return isInvited() && guest.token.text.empty(); }
  [[nodiscard]] bool hasFriend() const { return isInvited() && !hasFreeSeat(); }
  [[nodiscard]] bool hasFixedPlayers() const { return hasHadAMove || isInvited(); }

  [[nodiscard]] Role roleOf(const Token& token) const;

  /// At one device the host moves for both seats. The computer is the guest.
  [[nodiscard]] Role roleAt(Seat seat, const GameSetup& setup) const;

  /// Only an invited room has watchers.
  [[nodiscard]] bool admits(const Token& token) const { return isInvited() || token == host.token; }

  // Changes to the board. Each makes a new version.

  /// An offer was about the game as it stood, so it lapses.
  void nextVersion();

  /// Play goes on after that many moves, and the later ones are dropped.
  void playOnFrom(int ply);

  void putOnBoard(int number);
  Answer addGame(GameSetup setup);

  friend bool operator==(const RoomRecord&, const RoomRecord&) = default;
};

}  // namespace tictactoe::online
