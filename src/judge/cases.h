#pragma once

#include <cstdint>
#include <vector>

#include "judge/test_case.h"

namespace tictactoe {

/// Short games, each of which exposes one mistake that people really make. Simplest first.
std::vector<TestCase> aimedCases(JudgeLevel level);

/// Seeded games with every command of the level, and refused ones among them.
std::vector<TestCase> randomCases(JudgeLevel level, std::uint64_t seed);

/// 100,000 commands; from `Board` up, also as many on a large board.
std::vector<TestCase> largeCases(JudgeLevel level, std::uint64_t seed);

/// The level's problem statement, with an example.
std::string problemStatement(JudgeLevel level);

}  // namespace tictactoe
