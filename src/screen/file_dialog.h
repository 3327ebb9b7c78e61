#pragma once

#include <cstdint>
#include <string>

#include "screen/dialog.h"
#include "session/session_control.h"

namespace tictactoe {

/// Asks for the name of a file to open or to save. It asks again before it replaces another file.
class FileDialog final : public Dialog {
 public:
  enum class Purpose : std::uint8_t { Open, Save };

  FileDialog(SessionControl& session, Purpose purpose) : session_(session), purpose_(purpose) {}

  std::optional<Closed> handle(Key typed) override;
  [[nodiscard]] DialogView view(Extent room) const override;
  [[nodiscard]] bool takesText() const override { return true; }

 private:
  [[nodiscard]] std::string fileName() const;

  SessionControl& session_;
  Purpose purpose_;
  std::u32string typed_;
  bool isConfirming_ = false;
};

}  // namespace tictactoe
