#pragma once

#include <string>

#include "text/canvas.h"

namespace tictactoe {

/// A character that was typed, or one of the values in `key`.
using Key = char32_t;

namespace key {
inline constexpr Key kEnter = '\n';
inline constexpr Key kTab = '\t';
inline constexpr Key kBackspace = '\b';
inline constexpr Key kControlS = 0x13;
inline constexpr Key kEscape = 0x1b;

// These come after the last Unicode character.
inline constexpr Key kUp = 0x110000;
inline constexpr Key kDown = kUp + 1;
inline constexpr Key kLeft = kUp + 2;
inline constexpr Key kRight = kUp + 3;
inline constexpr Key kPageUp = kUp + 4;
inline constexpr Key kPageDown = kUp + 5;
inline constexpr Key kHome = kUp + 6;
inline constexpr Key kEnd = kUp + 7;

constexpr bool isText(Key key) { return key >= ' ' && key < kUp; }
constexpr bool isMotion(Key key) { return key >= kUp && key <= kEnd; }
}  // namespace key

/// Something that happened at the terminal.
struct Input {
  enum class Kind : std::uint8_t { KeyPress, Click, Paste, Resize, Wake };

  Kind kind = Kind::Wake;
  Key key = 0;
  Point point{};          ///< Of a click.
  std::u32string text{};  ///< Of a paste.

  static Input press(Key key) { return {Kind::KeyPress, key}; }
  static Input click(Point point) { return {.kind = Kind::Click, .point = point}; }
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

  /// Gives the terminal back to the shell, so that ordinary output can be seen. So does the
  /// destructor.
  virtual void close() = 0;
};

}  // namespace tictactoe
