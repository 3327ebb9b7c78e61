#pragma once

#include <memory>
#include <span>
#include <string>

#include "platform/terminal.h"
#include "screen/adviser.h"
#include "screen/screen_painter.h"
#include "session/front_end.h"

namespace tictactoe {

/// What the screen's menus offer.
struct Menus {
  std::span<const Variant> variants;
  std::span<const std::string> playerKinds;
};

/// The full screen. It turns keys into requests, and redraws when it hears of a change.
class Screen final : public FrontEnd {
 public:
  Screen(SessionControl& session, Terminal& terminal, Adviser& adviser,
         const Scoreboard& scoreboard, Menus menus);

  /// The event loop. On quit it closes the terminal and returns.
  void run() override;

  void handle(const Input& input);

  /// Shows the present state, unless the terminal already does.
  void draw();

  /// Shown until the next key, in place of any other message.
  void warn(const std::string& warning) override { warning_ = warning; }

  void onEvent(const Game& game, GameEvent event) override;
  void onSessionEvent(const SessionEvent& event) override;

 private:
  void press(Key typed);
  bool pressInMoveList(Key pressed, int selected);
  void pressOnBoard(Key pressed);
  void place();
  void resize(int step);
  void changeWinLength(int step);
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
  bool isStale_ = true;
  bool hasQuit_ = false;
};

}  // namespace tictactoe
