#pragma once

#include <iosfwd>
#include <utility>

#include "tictactoe/core/game.h"
#include "tictactoe/view/game_labels.h"

namespace tictactoe {

/// Prints the board and the status after every change, in plain ASCII apart from players' names.
///
/// Of a very large board it prints the part around the last move. The stream must outlive it.
class BoardView final : public GameObserver {
 public:
  explicit BoardView(std::ostream& out, GameLabels labels = {})
      : out_(out), labels_(std::move(labels)) {}

  void onEvent(const Game& game, GameEvent /*event*/) override { draw(game); }

  /// Call it yourself to show a game before its first move.
  void draw(const Game& game) const;

  void setLabels(GameLabels labels) { labels_ = std::move(labels); }

 private:
  std::ostream& out_;
  GameLabels labels_;
};

}  // namespace tictactoe
