#pragma once

#include <string>

#include "notation/notation.h"

// The two long answers of line mode.

namespace tictactoe {

std::string helpFor(const Variant& variant, const Dialect& dialect);

/// Every move on a line of its own, the undone ones too.
std::string listOf(const MoveHistory& history, const Notation& notation);

}  // namespace tictactoe
