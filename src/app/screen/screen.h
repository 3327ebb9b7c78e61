#pragma once

#include <memory>
#include <span>
#include <string>

#include "platform/terminal.h"
#include "screen/adviser.h"
#include "screen/board_keys.h"
#include "screen/key_table.h"
#include "screen/screen_painter.h"
#include "session/front_end.h"

namespace tictactoe {

/// The full screen. It turns keys into requests, and redraws when it hears of a change.
class Screen final : public FrontEnd {
 public:
  Screen(SessionControl& session, Terminal& terminal, Adviser& adviser,
         const Scoreboard& scoreboard, Surroundings surroundings);

  /// The event loop. However it ends, it closes the terminal.
  void run() override;

  void handle(const Input& input);

  /// Shows the present state, unless the terminal already does.
  void draw();

  /// Shown until the next key, in place of any other message.
  void warn(const std::string& warning) override { warning_ = warning; }

  void onEvent(const Game& game, GameEvent event) override;
  void onSessionEvent(const SessionEvent& event) override;

 private:
  void paste(const std::u32string& text);
  void click(Point point);
  void press(Key typed);
  void clearMessages();
  bool pressInMoveList(Key pressed, int selected);
  void pressOnBoard(Key typed);
  void act(Action action, Key pressed);
  void follow(const KeyMeaning& meaning);
  void follow(const Dialog::Reaction& reaction);
  void jumpToEndOf(int turn);
  void quit();
  void requestHint();
  void toggleAnalysis();
  void collectAdvice();
  void noteAutosave();

  SessionControl& session_;
  Terminal& terminal_;
  Adviser& adviser_;
  const Scoreboard& scoreboard_;
  Surroundings surroundings_;

  ScreenView view_;
  ScreenMap drawn_;
  std::unique_ptr<Dialog> dialog_;
  std::string adviceInDialog_;  ///< On the key that opened it, until the next key.
  std::string warning_;
  bool isStale_ = true;
  bool hasQuit_ = false;
};

}  // namespace tictactoe
