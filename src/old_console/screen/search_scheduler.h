#pragma once

#include <cstdint>

#include "old_console/screen/screen_state.h"
#include "old_console/screen/thinker.h"
#include "old_console/table.h"

namespace tictactoe::inline old {

/// Decides what to think about: a bot's move, a hint or the analysis. It watches the game, so that
/// any change cancels a search of the old position.
class SearchScheduler final : public GameObserver {
 public:
  SearchScheduler(Table& table, Thinker& thinker, ScreenState& state)
      : table_(table), thinker_(thinker), state_(state) {}

  void onEvent(const Game& /*game*/, GameEvent /*event*/) override { cancel(); }
  void cancel();

  void requestHint();
  void toggleAnalysis();

  /// Starts a bot that is waiting because its move would drop later ones.
  void letBotMove();

  /// Acts on a finished search, and starts the next that is due.
  void update();

 private:
  enum class Job : std::uint8_t { None, BotMove, Hint, Analysis };

  void finish(Thinker::Thought thought);
  void setJob(Job job);

  Table& table_;
  Thinker& thinker_;
  ScreenState& state_;
  Job job_ = Job::None;
};

}  // namespace tictactoe::inline old
