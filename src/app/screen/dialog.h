#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/terminal.h"

namespace tictactoe {

/// What a dialog shows, as a plain value.
struct DialogView {
  std::string title;
  std::vector<std::string> lines;
  std::optional<int> selected{};
  std::vector<std::string> footer{};
  std::string keyHints = "Enter accept  Esc cancel";
};

/// A box over the screen that has the keyboard until it closes. Each kind keeps its own state.
class Dialog {
 public:
  struct Closed {
    std::string message{};
  };

  virtual ~Dialog() = default;

  /// Returns nothing for as long as the dialog stays open.
  virtual std::optional<Closed> handle(Key typed) = 0;

  /// `room` is the space for text inside the box.
  [[nodiscard]] virtual DialogView view(Extent room) const = 0;

  /// Whether letters are text here, so that `q` must not quit.
  [[nodiscard]] virtual bool takesText() const { return false; }
  virtual void paste(const std::u32string& /*text*/) {}
};

}  // namespace tictactoe
