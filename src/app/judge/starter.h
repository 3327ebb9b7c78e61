#pragma once

#include <array>
#include <string>
#include <string_view>

#include "judge/test_case.h"

namespace tictactoe {

inline constexpr std::array<std::string_view, 3> kStarterLanguages{"python", "java", "cpp"};

/// A program for `level` that reads and prints, with one class left to fill in.
std::string starterFor(JudgeLevel level, std::string_view language);

}  // namespace tictactoe
