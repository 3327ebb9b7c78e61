#pragma once

#include <optional>
#include <string>

#include "line/instruction_requests.h"
#include "session/analysis.h"
#include "session/front_end.h"
#include "session/scoreboard.h"
#include "session/session_control.h"
#include "tictactoe/console/board_view.h"
#include "tictactoe/console/stream_prompt.h"
#include "tictactoe/core/player.h"

namespace tictactoe {

/// Line mode. It turns typed lines into requests, and prints what the session answers.
///
/// Subscribe both this console and `board` to the session: `board` draws the moves by itself.
class LineConsole final : public FrontEnd {
 public:
  LineConsole(SessionControl& session, StreamPrompt& prompt, BoardView& board, Player& hinter,
              Analyse analyse, const Scoreboard& scoreboard, Surroundings surroundings)
      : session_(session),
        prompt_(prompt),
        board_(board),
        hinter_(hinter),
        analyse_(std::move(analyse)),
        scoreboard_(scoreboard),
        surroundings_(std::move(surroundings)) {}

  /// Returns on `quit`, or at the end of the input.
  void run() override;
  void warn(const std::string& warning) override { prompt_.say(warning); }

  void onEvent(const Game& game, GameEvent event) override;
  void onSessionEvent(const SessionEvent& event) override;

 private:
  void playScript(const std::string& line);
  void follow(const Instruction& instruction);
  Meaning meaningOf(const Instruction& instruction);
  std::string hint();
  std::string analysis();
  bool mayLeave();
  void introduceGame();
  void mentionLeftGame();
  void letBotsMove();
  bool confirm(const std::string& question);

  SessionControl& session_;
  StreamPrompt& prompt_;
  BoardView& board_;
  Player& hinter_;
  Analyse analyse_;
  const Scoreboard& scoreboard_;
  Surroundings surroundings_;
  std::string variantIntroduced_;
  std::optional<std::vector<RecentGame>> listedGames_;  ///< A number means one of these.
  std::optional<std::string> nextLine_;  ///< Typed in place of an answer to a question.
};

}  // namespace tictactoe
