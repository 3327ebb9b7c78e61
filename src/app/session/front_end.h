#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "session/session_observer.h"
#include "storage/autosave_folder.h"
#include "tictactoe/variants/catalogue.h"

namespace tictactoe {

/// What a front end needs from the rest of the program, besides the session.
struct Surroundings {
  const Catalogue& catalogue;
  std::span<const std::string> playerKinds;
  std::function<std::vector<RecentGame>()> recentGames;
};

/// A user interface: the full screen, or line mode. It observes the session that it sends requests
/// to.
class FrontEnd : public SessionObserver {
 public:
  /// Returns when the person leaves. However it ends, ordinary output can be seen afterwards.
  virtual void run() = 0;

  /// Tells the person of trouble that no request of theirs caused.
  virtual void warn(const std::string& warning) = 0;
};

}  // namespace tictactoe
