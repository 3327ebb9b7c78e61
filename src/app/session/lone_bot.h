#pragma once

#include <string>
#include <vector>

#include "storage/game_setup.h"

namespace tictactoe {

/// A bot that is named alone plays a person, who moves first. Any other list comes back as it is.
inline std::vector<std::string> withPersonAgainstLoneBot(std::vector<std::string> kinds) {
  if (kinds.size() == 1 && kinds[0] != Participant::kHuman) {
    kinds.insert(kinds.begin(), Participant::kHuman);
  }
  return kinds;
}

}  // namespace tictactoe
