#pragma once

#include <spdlog/logger.h>

#include <string>

#include "cli/options.h"
#include "cli/parts.h"
#include "session/autosave.h"
#include "session/front_end.h"
#include "session/leaving_guard.h"
#include "session/scoreboard.h"
#include "session/session.h"
#include "session/session_logger.h"
#include "storage/autosave_folder.h"

namespace tictactoe {

/// What the `play` command has before a front end is chosen.
struct PlayParts {
  const Options& options;
  const GameFactory& games;
  GameStore& store;
  AutosaveFolder& autosaves;
  const Observers& usersObservers;
  spdlog::logger& logger;

  std::string resumedFile{};  ///< The autosave that `--resume` chose.
  std::string notice{};       ///< For the front end to show first.
};

/// The wiring that both front ends share: a session, and its autosave, log and score.
class Sitting {
 public:
  Sitting(const PlayParts& parts, PreparedGame start, MakeBot makeBot);

  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] SessionControl& control() { return guard_; }  ///< For the front end.
  [[nodiscard]] const Scoreboard& scoreboard() const { return scoreboard_; }
  [[nodiscard]] Surroundings surroundings() const;

  /// Subscribes the front end and the user's own observers, and plays until the person leaves.
  void play(FrontEnd& frontEnd);

 private:
  [[nodiscard]] const PlayOptions& playOptions() const;
  [[nodiscard]] bool startsFromOwnFile() const;

  const PlayParts& parts_;
  Session session_;
  Autosave autosave_{session_, parts_.autosaves, parts_.logger, startsFromOwnFile()};
  LeavingGuard guard_{session_, [this] { return autosave_.failure(); }};
  SessionLogger logging_{session_, parts_.logger};
  Scoreboard scoreboard_{session_};
};

}  // namespace tictactoe
