#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "screen/dialog.h"
#include "session/session_control.h"
#include "storage/autosave_folder.h"

namespace tictactoe {

/// Asks for the name of a file to open or to save. It asks again before it replaces another file.
class FileDialog final : public Dialog {
 public:
  enum class Purpose : std::uint8_t { Open, Save };

  /// `recent` is listed under the name, for Down to choose from.
  FileDialog(const SessionControl& session, Purpose purpose, std::vector<RecentGame> recent = {})
      : session_(session), purpose_(purpose), recent_(std::move(recent)) {}

  Reaction handle(Key typed) override;
  Reaction click(int line) override;
  [[nodiscard]] DialogView view(Extent room) const override;
  [[nodiscard]] bool takesText() const override { return true; }
  void paste(const std::u32string& text) override {
    if (!isConfirming_) typed_ += text;
  }

 private:
  [[nodiscard]] std::string fileName() const;

  const SessionControl& session_;
  Purpose purpose_;
  std::vector<RecentGame> recent_;
  int selected_ = 0;  ///< 0 for the typed name, and then the recent games.
  std::u32string typed_;
  bool isConfirming_ = false;
};

}  // namespace tictactoe
