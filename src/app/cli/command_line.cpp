// Turns errors into messages and exit statuses. The classes are wired in composition_root.cpp.

#include "tictactoe/cli/command_line.h"

#include <iostream>
#include <system_error>

#include "cli/composition_root.h"
#include "cli/log.h"
#include "cli/parse_options.h"
#include "cli/parts.h"
#include "platform/checked_output.h"
#include "platform/environment.h"
#include "platform/interrupted.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

constexpr int kFailed = 1;
constexpr int kBadInput = 2;
constexpr int kSignalled = 128;

bool runLogged(const Options& options, const Catalogue& catalogue, const Extensions& parts,
               std::ostream& out) {
  Log log(options.log);
  try {
    const bool succeeded = composeAndRun(options, catalogue, parts, log.logger(), out);
    log.requireAllWritten();
    return succeeded;
  } catch (const std::runtime_error& error) {
    log.logger().error("{}", printable(error.what()));
    throw;
  }
}

int fail(int status, const std::string& message) {
  std::cerr << "error: " << printable(message) << '\n';
  return status;
}

}  // namespace

int runCommandLine(int argc, const char* const* argv, const Catalogue& catalogue) {
  return runCommandLine(argc, argv, catalogue, {});
}

int runCommandLine(int argc, const char* const* argv, const Catalogue& catalogue,
                   const Extensions& extensions) {
  const StandardStreamSetup streams;
  std::ios::sync_with_stdio(false);
  CheckedOutput output(*std::cout.rdbuf());
  std::ostream out(&output);
  int status = 0;
  try {
    out.exceptions(std::ios::badbit);
    const Extensions parts = allParts(extensions);
    const std::optional<Options> options =
        parseOptions({argv, static_cast<std::size_t>(argc)}, parts, out);
    if (options && !runLogged(*options, catalogue, parts, out)) status = kFailed;
    output.pubsync();
    return status;
  } catch (const std::ios::failure& failure) {
    if (failure.code() == std::errc::broken_pipe) return status;
    return fail(kFailed, "cannot write the output: " + failure.code().message());
  } catch (const Interrupted& interrupted) {
    endBySignal(interrupted.signal);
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
