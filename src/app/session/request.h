#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "notation/command.h"
#include "storage/game_setup.h"

namespace tictactoe {

/// These three start a new game. A smaller board clamps a win length that no longer fits.
struct SetSize {
  BoardSize size;
};
struct SetWinLength {
  int winLength = 0;
};
struct SetVariant {
  Variant variant;
  OptionValues options{};
};

/// The game goes on, unless the number of seats changes.
struct SetPlayers {
  std::vector<Participant> players;
};

struct SaveGame {
  std::filesystem::path path;
};
struct OpenGame {
  std::filesystem::path path;
  bool isAutosave = false;  ///< Then it does not become the file that a save suggests.
};

/// Swaps the current game for the unfinished one that was last replaced.
struct BringBack {};

/// After a finished game: a new one, in which each player takes the seat before their own.
struct Rematch {};

/// Starts a bot that has paused because its move would drop later ones.
struct LetBotMove {};

/// Changes nothing. A front end leaves unless this is refused.
struct Quit {};

/// What a front end can ask of a session. A `Command` is a move, an undo, a redo, a jump or a
/// reset.
using Request = std::variant<Command, SetSize, SetWinLength, SetVariant, SetPlayers, SaveGame,
                             OpenGame, BringBack, Rematch, LetBotMove, Quit>;

/// What became of a request. One that fails leaves the game as it was.
struct [[nodiscard]] Answer {
  enum class Kind : std::uint8_t { Done, Refused, FileFailed };

  Kind kind = Kind::Done;
  std::string message{};  ///< A sentence for the player, safe to print. A failure always has one.

  [[nodiscard]] bool isFailure() const { return kind != Kind::Done; }
};

}  // namespace tictactoe
