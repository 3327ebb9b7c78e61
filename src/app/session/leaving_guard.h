#pragma once

#include <functional>
#include <string>
#include <utility>

#include "session/session_control.h"

namespace tictactoe {

/// Stands between a front end and its session. While the last autosave has failed, it refuses once
/// whatever would leave the game.
class LeavingGuard final : public SessionControl {
 public:
  LeavingGuard(SessionControl& session, std::function<std::string()> autosaveFailure)
      : session_(session), autosaveFailure_(std::move(autosaveFailure)) {}

  Answer send(const Request& request) override;
  bool advance() override { return session_.advance(); }
  [[nodiscard]] SessionView view() const override;
  [[nodiscard]] bool wouldReplace(const std::filesystem::path& path) const override {
    return session_.wouldReplace(path);
  }

 private:
  SessionControl& session_;
  std::function<std::string()> autosaveFailure_;
  bool hasJustRefused_ = false;
};

}  // namespace tictactoe
