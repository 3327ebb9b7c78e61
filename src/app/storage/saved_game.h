#pragma once

#include <cstdint>
#include <streambuf>
#include <string>

#include "storage/game_factory.h"

namespace tictactoe {

/// Each of these can be read, and the newest is written.
inline constexpr int kFirstFormat = 1;
inline constexpr int kFormatWithOptions = 2;
inline constexpr int kNewestFormat = kFormatWithOptions;

inline constexpr std::uint64_t kLargestSavedGame = std::uint64_t{32} << 20;

/// The JSON that docs/saved-games.md describes.
std::string writeSavedGame(const GameSetup& setup, const Game& game);

/// Replays the moves through `Game`, so no file can give an impossible position. Throws
/// `InputError`.
PreparedGame readSavedGame(std::streambuf& bytes, const GameFactory& factory);

}  // namespace tictactoe
