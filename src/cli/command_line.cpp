// The composition root: it picks the concrete classes, and turns errors into exit statuses.

#include "tictactoe/cli/command_line.h"

#include <iostream>
#include <random>

#include "cli/commands.h"
#include "cli/logging.h"
#include "platform/signal_queue.h"
#include "storage/file_game_store.h"
#include "text/errors.h"
#include "text/text.h"
#include "tictactoe/bots/bots.h"
#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/core/sum_array_strategy.h"

namespace tictactoe {
namespace {

constexpr int kFailed = 1;
constexpr int kBadInput = 2;
constexpr int kSignalled = 128;

int dispatch(const Context& context) {
  switch (context.options.subcommand) {
    case Subcommand::Play:
      playCommand(context);
      break;
    case Subcommand::Run:
      runCommand(context);
      break;
    case Subcommand::Variants:
      variantsCommand(context);
      break;
    case Subcommand::Hint:
      hintCommand(context);
      break;
    case Subcommand::Solve:
      solveCommand(context);
      break;
    case Subcommand::Count:
      countCommand(context);
      break;
    case Subcommand::Match:
      matchCommand(context);
      break;
    case Subcommand::Judge:
      return judgeCommand(context) ? 0 : kFailed;
  }
  return 0;
}

BotLevel levelOf(std::string kind) {
  if (kind == "random") return BotLevel::Random;
  if (kind == "easy") return BotLevel::Easy;
  return kind == "medium" ? BotLevel::Medium : BotLevel::Hard;
}

int compose(const Options& options, const Catalogue& catalogue, std::ostream& out) {
  const GameFactory factory(catalogue, {"human", "random", "easy", "medium", "hard"},
                            [&]() -> std::unique_ptr<WinningStrategy> {
                              if (options.sumArray) return std::make_unique<SumArrayStrategy>();
                              return std::make_unique<LineScanStrategy>();
                            });
  const AutosaveFolder autosaves = AutosaveFolder::fromEnvironment();
  std::mt19937_64 seeds(options.seed.value_or(std::random_device()()));
  const BotFactory bots = [&](std::string kind, std::stop_token stop) {
    SearchLimits limits = searchLimits(options, options.think);
    limits.stop = std::move(stop);
    return makeBot(levelOf(kind), kind, seeds(), limits);
  };
  std::string logFailure;
  spdlog::logger logger = makeLogger(options, logFailure);

  FileGameStore store(factory, logger);
  const bool interactive = isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1;
  const int status = dispatch({options, factory, store, autosaves, bots, logger, std::cin, out,
                               std::cerr, interactive, isatty(STDERR_FILENO) == 1});
  if (!logFailure.empty()) throw WriteError("cannot write the log: " + logFailure);
  return status;
}

int fail(int status, const std::string& message) {
  std::cerr << "error: " << printable(message) << '\n';
  return status;
}

}  // namespace

int runCommandLine(int argc, const char* const* argv, const Catalogue& catalogue) {
  // A write that fails should be an error that can be handled, not the end of the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::ios::sync_with_stdio(false);
  std::ostream out(std::cout.rdbuf());
  try {
    out.exceptions(std::ios::badbit);
    const std::optional<Options> options =
        parseOptions({argv, static_cast<std::size_t>(argc)}, out);
    const int status = options ? compose(*options, catalogue, out) : 0;
    out.flush();
    return status;
  } catch (const std::ios::failure&) {
    return errno == EPIPE ? 0
                          : fail(kFailed, "cannot write the output: " +
                                              std::generic_category().message(errno));
  } catch (const Interrupted& interrupted) {
    return kSignalled + interrupted.signal;
  } catch (const WriteError& error) {
    return fail(kFailed, error.what());
  } catch (const std::bad_alloc&) {
    return fail(kBadInput, "out of memory; try a smaller board or a lower --memory");
  } catch (const std::exception& error) {
    return fail(kBadInput, error.what());
  }
}

}  // namespace tictactoe
