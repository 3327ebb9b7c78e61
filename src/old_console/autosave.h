#pragma once

#include <functional>
#include <string>

#include "old_console/autosave_folder.h"
#include "storage/game_store.h"

namespace tictactoe::inline old {

/// Keeps the unfinished game in a file, and removes the file when the game ends.
///
/// A game with no moves is not saved, so it never replaces one that has some. If saving fails, it
/// warns once and play goes on.
class Autosave final : public GameObserver {
 public:
  using Warn = std::function<void(const std::string&)>;

  Autosave(const PreparedGame& record, GameStore& store, AutosaveFolder folder,
           std::filesystem::path file, Warn warn)
      : record_(record),
        store_(store),
        folder_(std::move(folder)),
        file_(std::move(file)),
        warn_(std::move(warn)) {}

  void onEvent(const Game& game, GameEvent event) override;

 private:
  const PreparedGame& record_;
  GameStore& store_;
  AutosaveFolder folder_;
  std::filesystem::path file_;
  Warn warn_;
  bool warned_ = false;
};

}  // namespace tictactoe::inline old
