#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "platform/terminal.h"

// For escape sequences that the terminal's description does not list. No part of one may pass for a
// typed letter.

namespace tictactoe {

inline constexpr std::string_view kPasteBegins = "[200~";
inline constexpr std::string_view kPasteEnds = "[201~";

/// Reads all that belongs to an ESC which has just arrived: `[1;5A`, `OM`, or the `q` of Alt-q.
/// `next` gives the next character, or nothing if none comes soon.
std::string readSequence(const std::function<std::optional<Key>()>& next);

/// The Escape key, arrows, the keypad and clicks are understood. The rest means nothing.
std::optional<Input> inputForSequence(std::string_view sequence);

}  // namespace tictactoe
