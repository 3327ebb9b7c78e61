#pragma once

#include <tictactoe/core/game.h>
#include <tictactoe/variants/catalogue.h>

#include "rooms/bot_runner.h"
#include "rooms/presence.h"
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

/// What a stranger wants on entering a room that has a free seat.
enum class Intent : std::uint8_t { Play, Watch };

/// One game, which it keeps in step with the store, the computer and the clients. Use it on the
/// event loop alone.
///
/// Each change is stored before anybody hears of it. If the store throws, the room stays as it was
/// and the exception reaches the caller.
class Room final : private GameObserver {
 public:
  static constexpr int kMaxWatchers = 100;

  /// Throws if the record is not a game of a variant in the catalogue.
  Room(RoomRecord record, const Catalogue& catalogue, RoomStore& store, BotRunner& bots);
  ~Room() override { thought_.request_stop(); }

  /// An accepted client is shown the room, and hears of each change until it leaves.
  Answer enter(RoomClient& client, const Token& token, Intent intent);

  /// The client has left, even if this throws.
  void leave(const RoomClient& client);

  Answer play(const Token& token, int version, Move move);

  /// Any other change is made to a copy of `record()`, by `GameControls`, `Seats` or `Offers`. This
  /// makes that draft the room's record.
  void commit(RoomRecord draft);

  [[nodiscard]] const RoomRecord& record() const { return record_; }
  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const Variant& variant() const { return *variant_; }
  [[nodiscard]] const Presence& presence() const { return presence_; }

  /// The computer's move did not come. The next change to the game asks it again.
  [[nodiscard]] bool hasComputerFailed() const { return hasComputerFailed_; }

 private:
  void onEvent(const Game& game, GameEvent event) override;

  /// Every change ends here. It stores `next`, and then tells the computer and the clients.
  void publish(RoomRecord next);
  void tellEverybody() const;

  /// Runs `change` on the game. If it throws, the game goes back to the stored record.
  Answer allOrNothing(const std::function<MoveResult()>& change);

  /// Replaces the game with the one that `record` describes.
  void replay(const RoomRecord& record);

  void askComputer();
  void onComputersAnswer(std::optional<Move> move);

  const Catalogue& catalogue_;
  RoomStore& store_;
  BotRunner& bots_;
  RoomRecord record_;  ///< Always equal to the stored one.
  const Variant* variant_ = nullptr;
  std::unique_ptr<Game> game_;
  Subscription subscription_;
  Presence presence_;
  std::stop_source thought_;  ///< Cancels the computer's search, and any move on its way.
  bool hasComputerFailed_ = false;
};

}  // namespace tictactoe::online
