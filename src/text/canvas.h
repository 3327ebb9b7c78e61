#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tictactoe {

struct Point {
  int x = 0;
  int y = 0;
  friend bool operator==(Point, Point) = default;
};

struct Extent {
  int width = 0;
  int height = 0;
};

enum class Colour : std::uint8_t { Plain, Red, Green, Yellow, Blue, Magenta, Cyan };

struct Style {
  Colour colour = Colour::Plain;
  bool bold = false;
  bool dim = false;
  bool reverse = false;
  friend bool operator==(Style, Style) = default;
};

/// A picture made of characters. All that is drawn passes through here, and is made printable.
class Canvas {
 public:
  struct Spot {
    std::string glyph = " ";  ///< Empty for the second column of a wide character.
    Style style;
  };

  /// Without `unicode`, box characters become ASCII and other characters `?`.
  Canvas(Extent extent, bool unicode);

  /// What falls outside the canvas is dropped. Returns the column after the text.
  int write(Point at, std::string_view text, Style style = {});

  void clear(Point corner, Extent extent);

  [[nodiscard]] Extent extent() const { return extent_; }
  [[nodiscard]] const Spot& at(Point point) const {
    return spots_[(point.y * extent_.width) + point.x];
  }

  /// The characters alone, without spaces or empty lines at the ends.
  [[nodiscard]] std::string text() const;

 private:
  void set(Point point, Spot spot);

  Extent extent_;
  bool unicode_;
  std::vector<Spot> spots_;
};

}  // namespace tictactoe
