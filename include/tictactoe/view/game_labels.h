#pragma once

#include <string>
#include <vector>

#include "tictactoe/variants/variant.h"

namespace tictactoe {

/// The words that go with a game when it is shown. The defaults suit the ordinary game.
struct GameLabels {
  std::string variantName{};
  Look look{};
  std::vector<std::string> playerNames{};  ///< By seat. Any of them may be empty or left out.
  int origin = 0;  ///< The number of the first row, column and layer: 0 or 1.
  std::string summary{};
  OptionValues options{};
};

/// The words of a game of `variant`. Add the players' names yourself.
[[nodiscard]] GameLabels labelsFor(const Variant& variant, const Settings& settings);

/// The same for a game with the default settings.
[[nodiscard]] GameLabels labelsFor(const Variant& variant);

}  // namespace tictactoe
