#include "text/canvas.h"

#include "text/text.h"

namespace tictactoe {
namespace {

std::string asciiFor(const std::string& glyph) {
  const auto among = [&](std::string_view glyphs) {
    return glyphs.find(glyph) != std::string_view::npos;
  };
  if (glyph.size() == 1) return glyph;
  if (among("─")) return "-";
  if (among("│")) return "|";
  if (among("┌┬┐├┼┤└┴┘")) return "+";
  if (among("╱╭╯")) return "/";
  if (among("╲╮╰")) return "\\";
  if (among("·")) return ".";
  return among("░") ? "#" : "?";
}

}  // namespace

Canvas::Canvas(Extent extent, bool unicode)
    : extent_(extent),
      unicode_(unicode),
      spots_(static_cast<std::size_t>(extent.width) * extent.height) {}

int Canvas::write(Point at, std::string_view text, Style style) {
  for (Glyph glyph : glyphsOf(text)) {
    if (!unicode_) glyph = {asciiFor(glyph.text)};
    if (at.y >= 0 && at.y < extent_.height && at.x >= 0 && at.x + glyph.width <= extent_.width) {
      if (glyph.width == 2) set({at.x + 1, at.y}, {" ", style});
      set(at, {glyph.text, style});
      if (glyph.width == 2) spots_[(at.y * extent_.width) + at.x + 1].glyph.clear();
    }
    at.x += glyph.width;
  }
  return at.x;
}

void Canvas::set(Point point, Spot spot) {
  // Half of a wide character cannot be shown, so writing over one half blanks the other.
  const int index = (point.y * extent_.width) + point.x;
  if (spots_[index].glyph.empty()) spots_[index - 1].glyph = " ";
  if (point.x + 1 < extent_.width && spots_[index + 1].glyph.empty()) spots_[index + 1].glyph = " ";
  spots_[index] = std::move(spot);
}

void Canvas::clear(Point corner, Extent extent) {
  for (int y = 0; y < extent.height; ++y) {
    write({corner.x, corner.y + y}, std::string(extent.width, ' '));
  }
}

std::string Canvas::text() const {
  std::string text;
  for (int y = 0; y < extent_.height; ++y) {
    for (int x = 0; x < extent_.width; ++x) text += at({x, y}).glyph;
    text.erase(text.find_last_not_of(' ') + 1);
    if (!text.empty()) text += '\n';
  }
  text.erase(text.find_last_not_of('\n') + 1);
  return text + '\n';
}

}  // namespace tictactoe
