#include "tictactoe/core/state.h"

#include <stdexcept>

namespace tictactoe {

void Memo::refuseSecondType() {
  throw std::logic_error(
      "a game has one memo, but these rules use it for two different structs; only one decorator "
      "in a stack may keep a memo");
}

}  // namespace tictactoe
