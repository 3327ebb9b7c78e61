#include "session/leaving_guard.h"

namespace tictactoe {
namespace {

template <typename... Kinds>
bool isOneOf(const Request& request) {
  return (std::holds_alternative<Kinds>(request) || ...);
}

bool wouldLeave(const Request& request, const SessionView& session) {
  if (const auto* const command = std::get_if<Command>(&request)) {
    return command->kind == Command::Kind::Reset;
  }
  if (const auto* const seating = std::get_if<SetPlayers>(&request)) {
    return seating->players.size() != session.setup.players.size();
  }
  if (isOneOf<BringBack>(request)) return session.canBringBack;
  return isOneOf<SetSize, SetWinLength, SetVariant, OpenGame, Quit>(request);
}

}  // namespace

Answer LeavingGuard::send(const Request& request) {
  const std::string failure = autosaveFailure_();
  hasJustRefused_ = !hasJustRefused_ && !failure.empty() && wouldLeave(request, session_.view());
  if (!hasJustRefused_) return session_.send(request);
  return {Answer::Kind::Refused,
          "Save this game first, or ask again to leave it. The last autosave failed: " + failure};
}

SessionView LeavingGuard::view() const {
  SessionView now = session_.view();
  now.autosaveFailure = autosaveFailure_();
  return now;
}

}  // namespace tictactoe
