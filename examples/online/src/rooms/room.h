#pragma once

#include <functional>
#include <span>

#include "rooms/bot_runner.h"
#include "rooms/presence.h"
#include "rooms/replay.h"
#include "rooms/room_store.h"

namespace tictactoe::online {

class Room;

/// Somebody who has a room open: a player or a watcher.
class RoomClient {
 public:
  virtual ~RoomClient() = default;

  /// The room has changed, and the change is stored. So it cannot be refused any more, and this
  /// must deal with its own failures. It must not enter or leave the room.
  virtual void onChange(const Room& room) noexcept = 0;

  /// The room is gone. The same holds here.
  virtual void onCancelled() noexcept = 0;
};

/// What a stranger wants on entering a room that has a free seat.
enum class Intent : std::uint8_t { Play, Watch };

/// Keeps the games of one room in step with the store, the computer and the clients. Use it on the
/// event loop alone.
class Room {
 public:
  static constexpr int kMaxWatchers = 100;

  /// `GameControls`, `Seats` or `Offers` edits a draft of the record.
  using Edit = std::function<Answer(RoomRecord& draft)>;

  /// Throws if the record has a game that is none of a variant in the catalogue.
  Room(RoomRecord record, const Catalogue& catalogue, RoomStore& store, BotRunner& bots);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room() { thought_.request_stop(); }

  /// An accepted client is shown the room, and hears of each change until it leaves.
  Answer enter(RoomClient& client, const Token& token, Intent intent);

  /// The client has left, even if this throws.
  void leave(const RoomClient& client);

  /// The one way to change the room: edit a draft, store it, and then tell everybody. After a
  /// refusal or an exception, the room is as it was.
  Answer change(const Edit& edit);

  /// Deletes a room whose seat is still free, and tells everybody but `sender`.
  Answer cancel(const RoomClient& sender, const Token& token);
  [[nodiscard]] bool isCancelled() const { return isCancelled_; }

  [[nodiscard]] const RoomRecord& record() const { return record_; }
  [[nodiscard]] const Presence& presence() const { return presence_; }

  /// The one on the board.
  [[nodiscard]] const Game& game() const { return *game_; }

  /// One for each game.
  [[nodiscard]] std::span<const GameSummary> summaries() const { return summaries_; }

  /// The computer's move did not come. The next change to the game asks it again.
  [[nodiscard]] bool hasComputerFailed() const { return hasComputerFailed_; }

 private:
  void tellEverybody() const noexcept;
  void askComputer() noexcept;
  void onComputersAnswer(std::optional<Move> move);

  const Catalogue& catalogue_;
  RoomStore& store_;
  BotRunner& bots_;
  RoomRecord record_;  ///< Always equal to the stored one.
  std::unique_ptr<Game> game_;
  std::vector<GameSummary> summaries_;
  Presence presence_;
  std::stop_source thought_;  ///< Cancels the computer's search, and any move on its way.
  bool hasComputerFailed_ = false;
  bool isCancelled_ = false;
};

}  // namespace tictactoe::online
