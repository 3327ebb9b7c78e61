#pragma once

#include <cstdint>

#include "text/canvas.h"

namespace tictactoe {

/// Something that happened at the terminal.
struct Input {
  enum class Kind : std::uint8_t {
    Character,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Tab,
    Escape,
    Backspace,
    Click,
    Refresh,  ///< The size changed, or `wake` was called.
  };

  Kind kind = Kind::Refresh;
  char32_t character = 0;
  Point point{};  ///< Of a click.
};

/// All that the full screen needs from the outside world.
class Terminal {
 public:
  virtual ~Terminal() = default;

  /// Blank, and of the terminal's present size.
  [[nodiscard]] virtual Canvas newCanvas() const = 0;
  virtual void show(const Canvas& canvas) = 0;

  /// Sleeps until something happens. Throws `Interrupted` if the program is to end.
  virtual Input waitForInput() = 0;

  /// Ends the wait. Any thread may call it.
  virtual void wake() = 0;
};

}  // namespace tictactoe
