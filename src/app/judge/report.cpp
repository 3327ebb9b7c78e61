#include "judge/report.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/advice.h"
#include "judge/comparison.h"
#include "text/text.h"

namespace tictactoe {
namespace {

constexpr int kWidestShown = 140;

std::string inputSection(const TestCase& testCase) {
  constexpr std::size_t kMostCommandsShown = 60;
  constexpr std::size_t kShownAtEachEnd = 6;
  const std::string input = inputOf(testCase);
  if (testCase.commands.size() <= kMostCommandsShown) return "Input:\n\n" + input;

  const std::vector<std::string> lines = outputLines(input);
  std::string text = "Input (run with --json to get all of it):\n\n";
  for (std::size_t i = 0; i <= kShownAtEachEnd; ++i) text += lines[i] + '\n';
  text += fmt::format("... {} more ...\n", testCase.commands.size() - (2 * kShownAtEachEnd));
  for (std::size_t i = lines.size() - kShownAtEachEnd; i < lines.size(); ++i) {
    text += lines[i] + '\n';
  }
  return text;
}

std::string errorsSection(const std::string& errors) {
  constexpr std::size_t kLinesShown = 10;
  const std::vector<std::string> lines = outputLines(errors);
  std::string text = lines.empty() ? "" : "\nThe end of its standard error:\n";
  for (std::size_t i = lines.size() - std::min(lines.size(), kLinesShown); i < lines.size(); ++i) {
    text += "  " + clipped(lines[i], kWidestShown) + "\n";
  }
  return text;
}

/// Whether the right answer is there, among other text.
bool printsExtraText(const Fault& fault) {
  const std::string actual = normalised(fault.run.output);
  std::size_t at = 0;
  for (const std::string& line : outputLines(expectedOutputOf(fault.testCase))) {
    at = actual.find(line, at);
    if (at == std::string::npos) return false;
    at += line.size();
  }
  return true;
}

std::string whatHappened(const Fault& fault) {
  const RunResult& run = fault.run;
  const bool isLong = fault.testCase.isLarge || fault.testCase.isAboutSize;
  switch (run.ending) {
    case RunResult::Ending::TimedOut:
      return fmt::format(
          "It timed out: no answer within the time limit of {:.1f} s. {}", run.time.count(),
          isLong ? "Does it scan or copy the whole board on every move? Only lines through the "
                   "last move can be new."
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
                      comparisonOf(expectedOutputOf(fault.testCase), fault.run.output));
  text += errorsSection(fault.run.errors);
  if (const std::string advice = adviceFor(fault); !advice.empty()) {
    text += "\nWhat to look for: " + advice + "\n";
  }
  return text;
}

}  // namespace tictactoe
