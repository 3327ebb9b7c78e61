#include "judge/judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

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
    RunResult run = runner.run(inputOf(smaller), /*extraTime=*/{});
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

class Examiner {
 public:
  Examiner(Runner& runner, const std::function<void(const std::string&)>& onProgress,
           const Exam& exam)
      : runner_(runner),
        onProgress_(onProgress),
        caseCount_(exam.shortCases.size() + exam.longCases.size()),
        judgement_{.level = exam.level} {}

  /// Does nothing after a fault.
  void runCases(std::span<const TestCase> cases) {
    for (const TestCase& testCase : cases) {
      if (judgement_.fault) return;
      onProgress_(
          fmt::format("case {} of {}: {}", ++judgement_.casesRun, caseCount_, testCase.name));
      const Seconds allowance(judgement_.moveCost.value_or(MoveCost{}).allowanceFor(testCase));
      RunResult run = runner_.run(inputOf(testCase), allowance);
      if (!passes(testCase, run, key_)) {
        fail({testCase, std::move(run)});
      } else if (testCase.isLarge) {
        judgement_.largeCaseTimes.push_back({testCase.name, run.time.count()});
      }
    }
  }

  /// A wrong answer on the way ends the measuring. It is held back, because a later case may show
  /// the same mistake on a smaller board.
  void measureAMove() {
    if (judgement_.fault) return;
    Fault last;
    const auto timeOf = [&](const Trial& trial) {
      constexpr Seconds kExtraTime{60};
      last.testCase = caseFor(trial, judgement_.level);
      onProgress_("measuring a move: " + last.testCase.name);
      last.run = runner_.run(inputOf(last.testCase), kExtraTime);
      const bool isRight =
          last.run.endedWell() && normalised(last.run.output) == outputFor(trial, judgement_.level);
      if (!isRight) throw WrongAnswer();
      return last.run.processorTime.count();
    };
    try {
      judgement_.moveCost = measureMoveCost(judgement_.level, timeOf);
      if (judgement_.costsTooMuch()) judgement_.fault = std::move(last);
    } catch (const WrongAnswer&) {
      heldBack_ = std::move(last);
    }
  }

  Judgement verdict() {
    if (heldBack_ && !judgement_.fault) fail(*heldBack_);
    return judgement_;
  }

 private:
  using Seconds = std::chrono::duration<double>;
  struct WrongAnswer : std::exception {};

  void fail(Fault fault) {
    onProgress_("shrinking the failed case");
    judgement_.fault = shrunk(std::move(fault), runner_, key_);
  }

  Runner& runner_;
  const std::function<void(const std::string&)>& onProgress_;
  std::size_t caseCount_;
  AnswerKey key_;
  Judgement judgement_;
  std::optional<Fault> heldBack_;
};

}  // namespace

Judgement judge(const Exam& exam, Runner& runner,
                const std::function<void(const std::string&)>& onProgress) {
  Examiner examiner(runner, onProgress, exam);
  examiner.runCases(exam.shortCases);
  if (exam.level >= JudgeLevel::Square) examiner.measureAMove();
  examiner.runCases(exam.longCases);
  return examiner.verdict();
}

}  // namespace tictactoe
