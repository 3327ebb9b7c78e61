#include "judge/judge.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/shrink.h"

namespace tictactoe {
namespace {

bool passes(const TestCase& testCase, const RunResult& run, AnswerKey& key) {
  return run.endedWell() && normalised(run.output) == key.outputFor(testCase);
}

Fault shrunk(Fault fault, Runner& runner, AnswerKey& key) {
  // Each try of a program that hangs would cost the whole time limit.
  if (fault.run.ending == RunResult::Ending::TimedOut) return fault;

  constexpr int kMostTries = 600;
  constexpr std::chrono::seconds kMostTime{6};
  constexpr std::int64_t kMostCells = 20'000'000;  // The judge too works through each board.
  const Settings& settings = fault.testCase.settings;
  const std::int64_t mostTries =
      std::min<std::int64_t>(kMostTries, kMostCells / settings.rows / settings.cols);
  int tries = 0;
  std::chrono::duration<double> time{};
  const auto failsAlike = [&](const std::vector<Command>& commands) {
    TestCase smaller = fault.testCase;
    smaller.commands = commands;
    smaller.lineAdvice.clear();  // It was about the game as it was.
    RunResult run = runner.run(inputOf(smaller));
    ++tries;
    time += run.time;
    if (run.ending != fault.run.ending || run.code != fault.run.code || passes(smaller, run, key)) {
      return false;
    }
    fault = {std::move(smaller), std::move(run)};
    return true;
  };
  const auto mayGoOn = [&] { return tries < mostTries && time < kMostTime; };
  shrink(fault.testCase.commands, failsAlike, mayGoOn);
  fault.isFullyShrunk = mayGoOn();
  return fault;
}

}  // namespace

Judgement judge(std::span<const TestCase> cases, Runner& runner,
                const std::function<void(const std::string&)>& onProgress) {
  Judgement judgement;
  AnswerKey key;
  for (const TestCase& testCase : cases) {
    onProgress(fmt::format("case {} of {}: {}", ++judgement.casesRun, cases.size(), testCase.name));
    RunResult run = runner.run(inputOf(testCase));
    if (!passes(testCase, run, key)) {
      onProgress("shrinking the failed case");
      judgement.fault = shrunk({testCase, std::move(run)}, runner, key);
      break;
    }
    if (testCase.isLarge) judgement.largeCaseTimes.push_back({testCase.name, run.time.count()});
  }
  return judgement;
}

}  // namespace tictactoe
