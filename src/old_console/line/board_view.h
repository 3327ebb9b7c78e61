#pragma once

#include <ostream>

#include "storage/game_factory.h"

namespace tictactoe::inline old {

/// Line mode's view: the rule in force, the labelled board and the status, in plain ASCII.
///
/// One request can cause several events, so it notes them and draws when asked.
class BoardView final : public GameObserver {
 public:
  BoardView(const PreparedGame& record, std::ostream& out) : record_(record), out_(out) {}

  /// A move is drawn at once, since the next may follow with no request in between.
  void onEvent(const Game& game, GameEvent event) override;

  void drawIfStale();

 private:
  const PreparedGame& record_;
  std::ostream& out_;
  bool stale_ = true;
};

}  // namespace tictactoe::inline old
