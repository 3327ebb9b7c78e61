#pragma once

#include <functional>
#include <optional>
#include <span>

#include "judge/test_case.h"
#include "platform/runner.h"

namespace tictactoe {

struct Fault {
  TestCase testCase;  ///< As small as it could be made.
  RunResult run;
  bool isFullyShrunk = false;  ///< Whether shrinking ended by itself, and not for lack of time.
};

struct CaseTime {
  std::string name;
  double seconds = 0;
};

struct Judgement {
  int casesRun = 0;
  std::vector<CaseTime> largeCaseTimes{};
  std::optional<Fault> fault{};
};

/// Runs the cases in order, and stops at the first that fails. `onProgress` gets a few words on
/// each.
Judgement judge(std::span<const TestCase> cases, Runner& runner,
                const std::function<void(const std::string&)>& onProgress);

}  // namespace tictactoe
