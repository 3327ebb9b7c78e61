#include "platform/child_process.h"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

std::vector<pid_t> ownChildren() {
  std::vector<pid_t> children;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
    const std::optional<int> id = wholeNumber(entry.path().filename().string());
    // With WNOWAIT this only asks, and it fails for any process that is not our child.
    siginfo_t info{};
    if (id && waitid(P_PID, *id, &info, WEXITED | WNOHANG | WNOWAIT) == 0) children.push_back(*id);
  }
  return children;
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command, int input, int output, int errors) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);

  posix_spawn_file_actions_t streams{};
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, errors, STDERR_FILENO);

  // It gets no terminal, and none of our blocked or ignored signals.
  sigset_t none{};
  sigset_t all{};
  sigemptyset(&none);
  sigfillset(&all);
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
  const int error =
      posix_spawnp(&id_, command.front().c_str(), &streams, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) {
    throw InputError(
        fmt::format("cannot run {}: {}. The command is run as given, with no shell, as in: judge "
                    "-- ./mine, or judge -- python3 mine.py",
                    inQuotes(command.front()), std::generic_category().message(error)));
  }
}

ChildProcess::~ChildProcess() {
  kill(-id_, SIGKILL);
  for (std::vector<pid_t> left = ownChildren(); !left.empty(); left = ownChildren()) {
    for (const pid_t child : left) kill(child, SIGKILL);
    for (const pid_t child : left) waitpid(child, nullptr, 0);
  }
}

std::optional<int> ChildProcess::status() {
  if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) status_ = status;
  return status_;
}

}  // namespace tictactoe
