#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "notation/command.h"
#include "storage/game_factory.h"
#include "storage/game_store.h"

namespace tictactoe::inline old {

/// The answer to a request, with a printable sentence for the player if there is something to say.
struct [[nodiscard]] Reply {
  bool accepted = true;
  std::string text{};
};

/// The commands that both consoles offer, on a game that some of them replace.
///
/// A request that fails leaves the current game as it was.
class Table final : private GameObserver {
 public:
  /// All three must outlive the table. `record` always holds the current game.
  Table(PreparedGame& record, const GameFactory& factory, GameStore& store)
      : record_(record), factory_(factory), store_(store), relay_(game().subscribe(*this)) {}
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  [[nodiscard]] const PreparedGame& record() const { return record_; }
  [[nodiscard]] Game& game() { return record_.game; }
  [[nodiscard]] const Catalogue& catalogue() const { return factory_.catalogue(); }

  [[nodiscard]] const std::vector<std::string>& playerKinds() const {
    return factory_.playerKinds();
  }

  /// Subscribes to this game and all later ones. A change of game is heard as `GameEvent::Reset`.
  Subscription subscribe(GameObserver& observer) { return observers_.add(observer); }

  /// Against a bot, undo and redo go on to a person's turn. A person cannot move for a bot.
  Reply apply(const Command& command);

  [[nodiscard]] bool isBotsTurn() const;

  /// Whether a bot should move unasked. It waits where its move would drop later ones.
  [[nodiscard]] bool isBotDue() const;

  /// These three start a new game. A smaller board clamps a win length that no longer fits.
  Reply setSize(BoardSize size);
  Reply setWinLength(int winLength);
  Reply setVariant(const Variant& variant);

  /// The game goes on, unless the number of seats changes.
  Reply setPlayers(std::vector<Participant> players);

  Reply save(const std::filesystem::path& path);
  Reply load(const std::filesystem::path& path);

  /// The file that this game came from or was last saved to, or else a name to offer.
  [[nodiscard]] std::filesystem::path suggestedFile() const {
    return file_.empty() ? "tictactoe.json" : file_;
  }
  void setFile(std::filesystem::path path) { file_ = std::move(path); }

  /// Whether saving to `path` would overwrite some other file than this game's own.
  [[nodiscard]] bool wouldReplace(const std::filesystem::path& path) const;

 private:
  void onEvent(const Game& game, GameEvent event) override { observers_.notify(game, event); }
  [[nodiscard]] bool hasPerson() const;
  Reply stepToPerson(const Command& command);
  Reply startNew(const Variant& variant, const Choices& choices, std::vector<Participant> players);
  void replaceGame(PreparedGame record);

  PreparedGame& record_;
  const GameFactory& factory_;
  GameStore& store_;
  std::filesystem::path file_;
  ObserverList observers_;
  Subscription relay_;  ///< Passes the current game's events on to `observers_`.
};

}  // namespace tictactoe::inline old
