#pragma once

#include <tictactoe/core/game.h>
#include <tictactoe/variants/catalogue.h>

#include "rooms/bot_runner.h"
#include "rooms/refusal.h"
#include "rooms/room_store.h"

namespace tictactoe::online {

class Room;

/// Somebody who has a room open: a player or a watcher.
class RoomClient {
 public:
  virtual ~RoomClient() = default;

  /// The room has changed, and the change is stored. It must not enter or leave the room.
  virtual void onChange(const Room& room) = 0;
};

/// One game, who may do what in it, and who is told. Use it on the event loop alone.
///
/// Each change is stored before anybody hears of it. If the store throws, the room stays as it was
/// and the exception reaches the caller.
class Room final : private GameObserver {
 public:
  static constexpr int kMaxWatchers = 100;

  /// Throws if the record is not a game of a variant in the catalogue.
  Room(RoomRecord record, const Catalogue& catalogue, RoomStore& store, BotRunner& bots);
  ~Room() override { thought_.request_stop(); }

  /// The first stranger after an invitation becomes the guest, and other strangers watch. An
  /// accepted client is shown the room, and must leave before it is destroyed.
  Answer enter(RoomClient& client, const Token& token);
  void leave(const RoomClient& client);

  /// `version` is the one that the sender saw, so a late or repeated move cannot be played.
  Answer play(const Token& token, int version, Move move);

  /// Takes back a move that has changed no cell and not ended the turn, such as the first half of a
  /// slide. That gains nothing, so the mover may do it even in an invited game.
  Answer putBack(const Token& token, int version);

  /// These five are for the host, until somebody is invited. `resume` drops the moves after a jump,
  /// so that the computer plays on. `invite` does too, and it clears a finished game.
  Answer jumpTo(const Token& token, int ply);
  Answer resume(const Token& token);
  Answer restart(const Token& token, GameSetup setup);
  Answer changeOpponent(const Token& token, Opponent opponent, Seat hostSeat);
  Answer invite(const Token& token);

  /// Whether those five are open to `token`.
  [[nodiscard]] Answer mayActAlone(const Token& token) const;

  /// Once both have asked, they swap seats and start again.
  Answer askForRematch(const Token& token);
  Answer rename(const Token& token, std::string name);

  [[nodiscard]] const RoomRecord& record() const { return record_; }
  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const Variant& variant() const { return *variant_; }

 private:
  struct Visitor {
    RoomClient* client;
    Role role;
  };

  void onEvent(const Game& game, GameEvent event) override;

  [[nodiscard]] Answer mayMove(const Token& token, int version) const;
  Answer startFrom(RoomRecord next, int movesKept);

  /// Runs `change` on the game. If it throws, the game goes back to the stored record.
  Answer allOrNothing(const std::function<MoveResult()>& change);

  /// Replaces the game with the one that `record` describes.
  void replay(const RoomRecord& record);

  /// Every change ends here. It stores `next`, and then tells the computer and the clients.
  void publish(RoomRecord next);
  void askBot();

  const Catalogue& catalogue_;
  RoomStore& store_;
  BotRunner& bots_;
  RoomRecord record_;  ///< Always equal to the stored one.
  const Variant* variant_ = nullptr;
  std::unique_ptr<Game> game_;
  Subscription subscription_;
  std::vector<Visitor> clients_;
  std::stop_source thought_;  ///< Cancels the computer's search, and any move on its way.
};

}  // namespace tictactoe::online
