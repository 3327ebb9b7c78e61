#pragma once

#include <sys/select.h>

#include <algorithm>
#include <initializer_list>

#include "platform/file_descriptor.h"

// These use `select`, because on macOS `poll` does not work on a terminal.

namespace tictactoe {

inline bool selectReadable(std::initializer_list<int> descriptors, timeval* patience) {
  const int highest = std::max(descriptors);
  if (highest >= FD_SETSIZE) throw std::system_error(EMFILE, std::generic_category());
  while (true) {
    fd_set readable{};
    for (const int descriptor : descriptors) FD_SET(descriptor, &readable);
    const int count = ::select(highest + 1, &readable, nullptr, nullptr, patience);
    if (count != -1 || errno != EINTR) return checked(count) > 0;
  }
}

/// Sleeps until a read from one of them would not wait.
inline void waitUntilReadable(std::initializer_list<int> descriptors) {
  selectReadable(descriptors, nullptr);
}

inline bool isReadable(int descriptor) {
  timeval none{};
  return selectReadable({descriptor}, &none);
}

}  // namespace tictactoe
