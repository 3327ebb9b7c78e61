#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace tictactoe {

/// A program started with no shell. When this object goes, so do the program and all that it
/// started, even what has left its process group.
///
/// To find those, this process adopts orphans and ends all of its children; so it must have no
/// others.
class ChildProcess {
 public:
  /// The numbers are the descriptors for its standard streams. Throws `InputError` if it cannot
  /// start.
  ChildProcess(std::vector<std::string> command, int input, int output, int errors);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// The status from `waitpid`, once it has ended.
  std::optional<int> status();

 private:
  pid_t id_ = 0;
  std::optional<int> status_;
};

}  // namespace tictactoe
