#pragma once

#include <memory>
#include <span>
#include <string>

#include "platform/terminal.h"
#include "screen/adviser.h"
#include "screen/screen_painter.h"
#include "session/front_end.h"

namespace tictactoe {

/// The full screen. It turns keys into requests, and redraws when it hears of a change.
class Screen final : public FrontEnd {
 public:
  Screen(SessionControl& session, Terminal& terminal, Adviser& adviser,
         const Scoreboard& scoreboard, Menus menus);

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
  void press(Key typed);
  void pressInDialog(Key typed);
  bool pressInMoveList(Key pressed, int selected);
  void pressOnBoard(Key pressed);
  void requestHint();
  void toggleAnalysis();
  void collectAdvice();

  SessionControl& session_;
  Terminal& terminal_;
  Adviser& adviser_;
  const Scoreboard& scoreboard_;
  Menus menus_;

  ScreenView view_;
  std::unique_ptr<Dialog> dialog_;
  std::string warning_;
  bool hasFileFailed_ = false;
  bool isStale_ = true;
  bool hasQuit_ = false;
};

}  // namespace tictactoe
