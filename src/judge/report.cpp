#include "judge/report.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/advice.h"
#include "text/text.h"

namespace tictactoe {
namespace {

constexpr std::size_t kMostLinesShown = 24;
constexpr int kWidestShown = 70;

std::vector<std::string> linesOf(const std::string& text) {
  constexpr std::size_t kMostBytes = 1'100'000;
  std::vector<std::string> lines = split(normalised(text.substr(0, kMostBytes)), '\n');
  lines.pop_back();
  return lines;
}

std::string sideBySide(const std::string& expectedText, const std::string& actualText) {
  std::vector<std::string> expected = linesOf(expectedText);
  std::vector<std::string> actual = linesOf(actualText);
  const std::size_t count = std::max(expected.size(), actual.size());
  expected.resize(count);
  actual.resize(count);

  // Of a long output, show the lines from just before the first difference.
  const std::size_t firstWrong = std::ranges::mismatch(expected, actual).in1 - expected.begin();
  const std::size_t first =
      count <= kMostLinesShown ? 0 : firstWrong - std::min<std::size_t>(firstWrong, 3);
  const std::size_t end = std::min(count, first + kMostLinesShown);
  const int width = std::clamp(displayWidth(expected.front()), 11, kWidestShown / 2);

  std::string text = fmt::format("  {:<{}}   {}\n", "Expected", width, "Actual");
  if (first > 0) text += fmt::format("  (from line {})\n", first + 1);
  for (std::size_t i = first; i < end; ++i) {
    const std::string row = fmt::format("  {:<{}} {} {}", clipped(expected[i], width), width,
                                        expected[i] == actual[i] ? ' ' : '!',
                                        clipped(actual[i].substr(0, 1000), kWidestShown));
    text += normalised(row).empty() ? "\n" : normalised(row);
  }
  return end < count ? text + fmt::format("  ({} more)\n", counted(count - end, "line")) : text;
}

std::string inputSection(const TestCase& testCase) {
  constexpr std::size_t kMostCommandsShown = 200;
  if (testCase.commands.size() <= kMostCommandsShown) return "Input:\n\n" + inputOf(testCase);
  return fmt::format("The input has {}. Run with --json to get all of it.\n",
                     counted(testCase.commands.size(), "command"));
}

std::string errorsSection(const std::string& errors) {
  constexpr std::size_t kLinesShown = 10;
  const std::vector<std::string> lines = linesOf(errors);
  std::string text = lines.empty() ? "" : "\nThe end of its standard error:\n";
  for (std::size_t i = lines.size() - std::min(lines.size(), kLinesShown); i < lines.size(); ++i) {
    text += "  " + clipped(lines[i], 2 * kWidestShown) + "\n";
  }
  return text;
}

/// Whether the right answer is there, among other text.
bool printsExtraText(const Fault& fault) {
  const std::string actual = normalised(fault.run.output);
  std::size_t at = 0;
  for (const std::string& line : linesOf(expectedOutputOf(fault.testCase))) {
    at = actual.find(line, at);
    if (at == std::string::npos) return false;
    at += line.size();
  }
  return true;
}

std::string whatHappened(const Fault& fault) {
  const RunResult& run = fault.run;
  switch (run.ending) {
    case RunResult::Ending::TimedOut:
      return fmt::format(
          "It timed out: no answer within the time limit of {:.1f} s. {}", run.time.count(),
          fault.testCase.isLarge ? "Does it scan or copy the whole board on every move? Only lines "
                                   "through the last move can be new."
                                 : "Does it hang, or miss the end of its input?");
    case RunResult::Ending::Flooded:
      return "It printed too much output, and was stopped. Print once, at the end of the input.";
    case RunResult::Ending::Killed:
      return fmt::format("It crashed with signal {} ({}).", run.code, run.signalName);
    case RunResult::Ending::Exited:
      break;
  }
  if (run.code != 0) return fmt::format("It crashed or gave up, with exit status {}.", run.code);
  if (normalised(run.output).empty()) return "It printed nothing.";
  if (printsExtraText(fault)) {
    return "It printed extra text, such as a prompt. Print only the final board and status.";
  }
  return "Its answer is wrong.";
}

}  // namespace

std::string problemOf(const Fault& fault) {
  return whatHappened(fault) + (fault.run.readInput ? "" : " It never read its standard input.");
}

std::string reportOf(const Judgement& judgement) {
  std::string text;
  for (const CaseTime& time : judgement.largeCaseTimes) {
    text += fmt::format("{}: {:.2f} s\n", time.name, time.seconds);
  }
  if (!judgement.fault) {
    return text + fmt::format("Passed all {}.\n", counted(judgement.casesRun, "case"));
  }

  const Fault& fault = *judgement.fault;
  text += fmt::format("Failed case {}: {}.\n{}\n\n{}\n{}", judgement.casesRun, fault.testCase.name,
                      problemOf(fault), inputSection(fault.testCase),
                      sideBySide(expectedOutputOf(fault.testCase), fault.run.output));
  text += errorsSection(fault.run.errors);
  if (const std::string advice = adviceFor(fault); !advice.empty()) {
    text += "\nWhat to look for: " + advice + "\n";
  }
  return text;
}

}  // namespace tictactoe
