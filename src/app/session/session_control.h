#pragma once

#include <cstdint>
#include <filesystem>

#include "session/request.h"
#include "tictactoe/view/game_labels.h"

namespace tictactoe {

enum class NextMover : std::uint8_t { Nobody, Person, Bot, PausedBot };

/// A session as others may read it. It is good until the next request.
struct SessionView {
  const GameSetup& setup;
  const Game& game;
  NextMover nextMover = NextMover::Person;
  std::filesystem::path suggestedFile{};  ///< This game's own file, or else a name to offer.
  bool canBringBack = false;
};

/// All that a front end may do with a session: send it requests, and read it.
class SessionControl {
 public:
  virtual ~SessionControl() = default;

  /// The answer comes as an event. A request that fails leaves the game as it was.
  virtual void send(const Request& request) = 0;

  /// Gives the bot whose turn it is one chance to move. Returns whether it offered a move.
  virtual bool advance() = 0;

  [[nodiscard]] virtual SessionView view() const = 0;

  /// Whether saving to `path` would overwrite some other file than this game's own.
  [[nodiscard]] virtual bool wouldReplace(const std::filesystem::path& path) const = 0;
};

/// A bot without a name is called by its kind.
inline GameLabels labelsOf(const GameSetup& setup) {
  GameLabels labels{setup.variant.name, setup.variant.look, {}, setup.origin};
  for (const Participant& player : setup.players) {
    labels.playerNames.push_back(player.name.empty() && !player.isHuman() ? player.kind
                                                                          : player.name);
  }
  return labels;
}

}  // namespace tictactoe
