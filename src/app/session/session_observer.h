#pragma once

#include <cstdint>
#include <filesystem>

#include "session/request.h"
#include "tictactoe/core/game_observer.h"

namespace tictactoe {

/// Something that happened in a session and is no event of the game itself.
struct SessionEvent {
  enum class Kind : std::uint8_t {
    NewBoard,  ///< A new game with another size, win length, variant or number of seats.
    Opened,
    BroughtBack,
    Rematch,  ///< A new game, with the same players in other seats.
    PlayersChanged,
    Saved,
  };

  Kind kind;
  std::filesystem::path file{};  ///< The one that was opened.

  [[nodiscard]] bool replacesGame() const {
    return kind == Kind::NewBoard || kind == Kind::Opened || kind == Kind::BroughtBack ||
           kind == Kind::Rematch;
  }
};

/// Hears the events of every game in a session, and those of the session itself.
class SessionObserver : public GameObserver {
 public:
  /// Called after the change took effect. It must not send a request.
  virtual void onSessionEvent(const SessionEvent& event) = 0;

  /// For a log. Whoever sent the request gets the same answer from `send`.
  virtual void onFailure(const Answer& /*answer*/) {}
};

}  // namespace tictactoe
