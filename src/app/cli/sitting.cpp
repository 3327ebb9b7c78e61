#include "cli/sitting.h"

#include <iostream>

#include "cli/commands.h"
#include "platform/environment.h"
#include "text/path.h"

namespace tictactoe {

Sitting::Sitting(const PlayParts& parts, PreparedGame start, MakeBot makeBot)
    : parts_(parts), session_(std::move(start), parts.games, parts.store, std::move(makeBot)) {
  session_.setFile(pathOf(playOptions().save.value_or(parts.options.game.load.value_or(""))));
  if (isInteractive()) session_.subscribe(autosave_);
  session_.subscribe(logging_);
  session_.subscribe(scoreboard_);
}

Surroundings Sitting::surroundings() const {
  return {.catalogue = parts_.games.catalogue(),
          .playerKinds = parts_.games.playerKinds(),
          .recentGames = [this] { return parts_.autosaves.recentGames(); }};
}

void Sitting::play(FrontEnd& frontEnd) {
  session_.subscribe(frontEnd);
  for (const auto& observer : parts_.usersObservers) session_.subscribe(*observer);
  if (!parts_.notice.empty()) frontEnd.warn(parts_.notice);
  if (playOptions().resume && isInteractive()) {
    parts_.autosaves.takeOver(pathOf(parts_.resumedFile));
  }

  const auto autosave = [this] {
    const bool canResume = isInteractive() && autosave_.save();
    return AutosaveState{canResume, autosave_.failure()};
  };
  playCommand(playOptions(), session_, frontEnd, autosave, parts_.store, std::cerr);
}

const PlayOptions& Sitting::playOptions() const {
  return std::get<PlayOptions>(parts_.options.command);
}

bool Sitting::startsFromOwnFile() const {
  return parts_.options.game.load && !parts_.options.game.moves;
}

}  // namespace tictactoe
