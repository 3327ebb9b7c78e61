#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "platform/file_descriptor.h"

namespace tictactoe {

/// Neither end is inherited by a program that this one starts.
struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    checked(::pipe(ends.data()));
    reading = FileDescriptor(ends[0]);
    writing = FileDescriptor(ends[1]);
    for (const int end : ends) checked(::fcntl(end, F_SETFD, FD_CLOEXEC));
  }

  FileDescriptor reading;
  FileDescriptor writing;
};

inline void neverBlock(const FileDescriptor& end) {
  checked(::fcntl(end.number(), F_SETFL, O_NONBLOCK));
}

}  // namespace tictactoe
