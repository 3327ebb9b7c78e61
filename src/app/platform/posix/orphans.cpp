#include "platform/posix/orphans.h"

#ifdef __linux__

#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <utility>

#include "text/text.h"

namespace tictactoe {

void adoptOrphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

void endAllChildren() {
  std::error_code ignored;
  for (bool foundOne = true;
       std::exchange(foundOne, false) && waitpid(-1, nullptr, WNOHANG) != -1;) {
    for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
      // With WNOWAIT this only asks, and it fails for any process that is not our child.
      const std::optional<int> id = wholeNumber(entry.path().filename().string());
      siginfo_t info{};
      if (!id || waitid(P_PID, *id, &info, WEXITED | WNOHANG | WNOWAIT) != 0) continue;
      kill(*id, SIGKILL);
      waitpid(*id, nullptr, 0);
      foundOne = true;
    }
  }
}

}  // namespace tictactoe

#else

void tictactoe::adoptOrphans() {}
void tictactoe::endAllChildren() {}

#endif
