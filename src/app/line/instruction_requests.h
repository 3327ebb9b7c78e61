#pragma once

#include <string>
#include <variant>

#include "line/instruction.h"
#include "session/front_end.h"
#include "session/request.h"

namespace tictactoe {

/// The request that an instruction such as `size 4` or `players hard` stands for; or else a text to
/// show, which says how to write it.
std::variant<Request, std::string> requestFor(const Instruction& instruction,
                                              const GameSetup& setup, const Menus& menus);

}  // namespace tictactoe
