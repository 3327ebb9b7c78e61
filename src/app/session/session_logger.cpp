#include "session/session_logger.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "console/wording.h"

namespace tictactoe {

void SessionLogger::onSessionEvent(const SessionEvent& event) {
  const SessionView now = session_.view();
  const GameLabels labels = labelsOf(now.setup);
  moves_.setLabels(labels);
  std::vector<std::string> kinds(now.setup.players.size());
  std::ranges::transform(now.setup.players, kinds.begin(), &Participant::kind);

  switch (event.kind) {
    case SessionEvent::Kind::NewBoard:
    case SessionEvent::Kind::Rematch:
      logger_.info("new game: {}", ruleInForce(now.game, labels));
      break;
    case SessionEvent::Kind::Opened:
    case SessionEvent::Kind::BroughtBack:
      logger_.info("opened a game at move {}: {}", now.game.history().cursor(),
                   ruleInForce(now.game, labels));
      break;
    case SessionEvent::Kind::PlayersChanged:
      logger_.info("players: {}", fmt::join(kinds, ", "));
      break;
    case SessionEvent::Kind::Saved:  // The store logs each save.
      break;
  }
}

void SessionLogger::onFailure(const Answer& answer) {
  if (answer.kind == Answer::Kind::FileFailed) {
    logger_.warn("{}", answer.message);
  } else {
    logger_.debug("refused: {}", answer.message);
  }
}

}  // namespace tictactoe
