#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/progress_line.h"
#include "judge/cases.h"
#include "judge/report.h"
#include "platform/process_runner.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

Judgement judgeProgram(const Context& context) {
  const Options& options = context.options;
  const std::uint64_t seed = options.seed.value_or(1);
  std::vector<TestCase> cases = aimedCases(options.level);
  std::ranges::move(randomCases(options.level, seed), std::back_inserter(cases));
  std::ranges::move(largeCases(options.level, seed), std::back_inserter(cases));

  ProcessRunner runner(options.program, Seconds(options.timeout));
  ProgressLine progress(context.err, context.errIsTerminal);
  return judge(cases, runner, [&](const std::string& text) { progress.show(text); });
}

Json jsonOf(const Judgement& judgement) {
  constexpr std::size_t kMostOutputShown = 100'000;
  Json json{
      {"passed", !judgement.fault}, {"cases", judgement.casesRun}, {"large_cases", Json::array()}};
  for (const auto& [name, seconds] : judgement.largeCaseTimes) {
    json["large_cases"].push_back({{"name", name}, {"seconds", seconds}});
  }
  for (const char* key : {"input", "expected", "actual", "problem", "advice"}) json[key] = nullptr;
  if (const std::optional<Fault>& fault = judgement.fault) {
    json["input"] = inputOf(fault->testCase);
    json["expected"] = expectedOutputOf(fault->testCase);
    json["actual"] = fault->run.output.substr(0, kMostOutputShown);
    json["problem"] = problemOf(*fault);
    if (!fault->testCase.advice.empty()) json["advice"] = fault->testCase.advice;
  }
  return json;
}

}  // namespace

bool judgeCommand(const Context& context) {
  const Options& options = context.options;
  if (options.describe) {
    if (options.json) {
      printJson(context.out, {{"statement", problemStatement(options.level)}});
    } else {
      context.out << problemStatement(options.level);
    }
    return true;
  }
  if (options.program.empty()) {
    throw InputError("give your program's command after --, as in: judge -- python3 mine.py");
  }

  const Judgement judgement = judgeProgram(context);
  if (options.json) {
    printJson(context.out, jsonOf(judgement));
    if (judgement.fault) context.err << problemOf(*judgement.fault) << '\n';
  } else {
    context.out << reportOf(judgement);
  }
  return !judgement.fault;
}

}  // namespace tictactoe
