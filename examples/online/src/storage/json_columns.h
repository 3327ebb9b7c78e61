#pragma once

// The parts of a record that are stored as JSON text. Each `decode` throws if its text is damaged.

#include "rooms/room_record.h"

namespace tictactoe::online {

[[nodiscard]] std::string encode(const std::vector<Move>& moves);
[[nodiscard]] std::vector<Move> decodeMoves(const std::string& text);

[[nodiscard]] std::string encode(const OptionValues& options);
[[nodiscard]] OptionValues decodeOptions(const std::string& text);

[[nodiscard]] std::string encode(const Offer& offer);
[[nodiscard]] Offer decodeOffer(const std::string& text);

}  // namespace tictactoe::online
