#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "notation/command.h"
#include "tictactoe/variants/variant.h"

namespace tictactoe {

/// Each level includes those before it.
enum class JudgeLevel : std::uint8_t { Basic, Square, Board, History, Players };

inline constexpr std::array<std::string_view, 5> kJudgeLevelNames{"basic", "square", "board",
                                                                  "history", "players"};

inline constexpr const char* kNoWrap =
    "A line must stop at the edge. Check the row and the column, not only a flat or negative "
    "index.";

/// One run of the learner's program.
struct TestCase {
  std::string name;
  std::string lineAdvice{};  ///< What to look for if a line is misjudged in exactly this game.
  Settings settings{.winLength = 3};
  std::vector<Command> commands{};
  bool isLarge = false;      ///< It tests speed, so its time is reported.
  bool isAboutSize = false;  ///< It repeats what smaller cases test, with larger numbers.
};

/// What the learner's program reads.
std::string inputOf(const TestCase& testCase);

/// What this engine prints for it.
std::string expectedOutputOf(const TestCase& testCase);

/// The same for many cases. It keeps the last rules, because those of a large board take longer to
/// build than to play.
class AnswerKey {
 public:
  std::string outputFor(const TestCase& testCase);

 private:
  Settings settings_;
  std::shared_ptr<const Rules> rules_;
};

/// `output` without carriage returns, spaces at the ends of lines, or empty lines at its end.
std::string normalised(std::string_view output);

}  // namespace tictactoe
