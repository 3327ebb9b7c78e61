#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "storage/game_setup.h"
#include "tictactoe/bots/solver.h"

namespace tictactoe::inline old {

/// What has the keyboard.
enum class Focus : std::uint8_t {
  Board,
  MoveList,
  VariantMenu,
  PlayersMenu,
  Help,
  SaveAs,
  Open,
  ConfirmReplace
};

/// All that the screen shows besides the game. The controller writes it and the painter reads it.
struct ScreenState {
  Focus focus = Focus::Board;
  Coord cursor{};
  Mark mark = Mark::None;  ///< The one that Enter would place.
  int selected = 0;        ///< In the move list or a menu.

  std::string message{};  ///< Until the next key.
  std::string warning{};  ///< Likewise, but no message replaces it.
  std::string fileName{};
  std::vector<Participant> draftPlayers{};

  bool thinking = false;
  bool analysing = false;
  std::vector<MoveVerdict> analysis{};
  bool quit = false;
};

}  // namespace tictactoe::inline old
