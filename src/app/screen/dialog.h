#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "platform/terminal.h"
#include "session/request.h"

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
  /// What the screen is to do. If the request fails on a file, the dialog stays open, so that the
  /// name can be corrected.
  struct Reaction {
    bool closes = false;
    std::optional<Request> request{};
    std::string message{};

    static Reaction close(std::string message = {}) { return {true, {}, std::move(message)}; }
    static Reaction send(Request request) { return {true, std::move(request)}; }
  };

  virtual ~Dialog() = default;

  virtual Reaction handle(Key typed) = 0;

  /// The person has clicked on this one of the view's `lines`.
  virtual Reaction click(int /*line*/) { return {}; }

  /// `room` is the space for text inside the box.
  [[nodiscard]] virtual DialogView view(Extent room) const = 0;

  /// Whether letters are text here, so that `q` must not quit.
  [[nodiscard]] virtual bool takesText() const { return false; }
  virtual void paste(const std::u32string& /*text*/) {}
};

}  // namespace tictactoe
