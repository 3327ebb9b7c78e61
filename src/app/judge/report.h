#pragma once

#include <string>

#include "judge/judge.h"

namespace tictactoe {

/// What went wrong, in a sentence or two.
std::string problemOf(const Fault& fault);

/// The whole verdict, for a person. The learner's output in it is plain text.
std::string reportOf(const Judgement& judgement);

}  // namespace tictactoe
