#pragma once

#include <string>

#include "session/session_observer.h"

namespace tictactoe {

/// A user interface: the full screen, or line mode. It observes the session that it sends requests
/// to.
class FrontEnd : public SessionObserver {
 public:
  /// Returns when the person leaves.
  virtual void run() = 0;

  /// Tells the person of trouble that no request of theirs caused.
  virtual void warn(const std::string& warning) = 0;
};

}  // namespace tictactoe
