#pragma once

#include <cstdint>
#include <filesystem>

#include "console/wording.h"
#include "notation/notation.h"
#include "session/request.h"

namespace tictactoe {

enum class NextMover : std::uint8_t { Nobody, Person, Bot, PausedBot };

/// A session as others may read it. It is good until the next request.
struct SessionView {
  const GameSetup& setup;
  const Game& game;
  NextMover nextMover = NextMover::Person;
  std::filesystem::path suggestedFile{};  ///< This game's own file, or else a name to offer.
  bool canBringBack = false;
  int gameNumber = 0;             ///< A game keeps it when it is brought back.
  std::string autosaveFailure{};  ///< Why the last autosave failed, if it did. Safe to print.

  [[nodiscard]] GameView gameView() const { return viewForTerminal(game, labelsOf(setup)); }
  [[nodiscard]] Notation notation() const { return {game.rules(), labelsOf(setup)}; }
};

/// All that a front end may do with a session: send it requests, and read it.
class SessionControl {
 public:
  virtual ~SessionControl() = default;

  /// The observers have heard of any change by the time that it returns.
  virtual Answer send(const Request& request) = 0;

  /// Gives the bot whose turn it is one chance to move. Returns whether it offered a move.
  virtual bool advance() = 0;

  [[nodiscard]] virtual SessionView view() const = 0;

  /// Whether saving to `path` would overwrite some other file than this game's own.
  [[nodiscard]] virtual bool wouldReplace(const std::filesystem::path& path) const = 0;
};

}  // namespace tictactoe
