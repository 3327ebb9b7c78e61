#include "transport/open_files.h"

#include <sys/resource.h>

#include <algorithm>

namespace tictactoe::online {

int makeRoomForConnections(int wanted) {
  constexpr int kKeptBack = 256;
  const auto needed = static_cast<rlim_t>(wanted) + kKeptBack;

  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::clamp(needed, limit.rlim_cur, limit.rlim_max);
  setrlimit(RLIMIT_NOFILE, &limit);
  getrlimit(RLIMIT_NOFILE, &limit);

  const auto files = static_cast<int>(std::min(limit.rlim_cur, needed));
  return std::min(wanted, files - std::min(kKeptBack, files / 2));
}

}  // namespace tictactoe::online
