#include "old_console/screen/dialog_painter.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/text.h"

namespace tictactoe::inline old {
namespace {

constexpr int kWidestDialog = 76;
constexpr int kLinesAroundText = 5;  // The heading, the frame and the key hints.

struct Dialog {
  std::string title;
  std::vector<std::string> lines;
  int selected = -1;
  std::vector<std::string> footer{};
};

Dialog variantMenu(const Table& table, const ScreenState& state, int width) {
  const std::span<const Variant> variants = table.catalogue().variants();
  Dialog dialog{"Variant", {}, state.selected, wrapped(variants[state.selected].summary, width)};
  for (const Variant& variant : variants) dialog.lines.push_back(variant.name);
  dialog.footer.resize(std::max<std::size_t>(dialog.footer.size(), 2));
  return dialog;
}

Dialog playersMenu(const Table& table, const ScreenState& state) {
  Dialog dialog{"Players", {}, state.selected, {"Left and right change the selected line."}};
  for (const Participant& player : state.draftPlayers) {
    dialog.lines.push_back(
        fmt::format("Seat {}  < {:^6} >  {}", dialog.lines.size() + 1, player.kind, player.name));
  }
  if (table.record().setup.variant.adjustable.seats) {
    dialog.lines.push_back(fmt::format("Seats   < {:^6} >", state.draftPlayers.size()));
  }
  return dialog;
}

Dialog helpDialog(const Variant& variant, int width, int height) {
  Dialog dialog{"Help", wrapped(variant.name + ": " + variant.summary, width)};
  dialog.lines.insert(dialog.lines.end(),
                      {"", "arrows, h j k l  move the cursor    n    new game",
                       "Enter, Space     place (or click)   + -  board size",
                       "m                choose the mark    > <  win length",
                       "u r              undo, redo         v    choose the variant",
                       "Tab              the move list      p    choose the players",
                       "t                hint               s o  save, open",
                       "a                analysis           q    quit", "",
                       "[ ] cursor   ( ) last move   * * deciding line   + playable",
                       "Analysis: W5 wins in 5 moves, L4 loses in 4, D draws, ? unknown"});
  const auto isCut = [width](const std::string& line) { return displayWidth(line) > width; };
  if (std::ssize(dialog.lines) > height - kLinesAroundText ||
      std::ranges::any_of(dialog.lines, isCut)) {
    dialog.footer = {"Enlarge the terminal to see it all."};
  }
  return dialog;
}

Dialog fileDialog(const Table& table, const ScreenState& state, int width) {
  std::vector<Glyph> typed = glyphsOf(state.fileName + "_");
  std::string tail;
  for (; !typed.empty() && displayWidth(tail) + typed.back().width <= width; typed.pop_back()) {
    tail.insert(0, typed.back().text);
  }
  Dialog dialog{state.focus == Focus::Open ? "Open" : "Save as", {tail}};
  dialog.footer = {state.fileName.empty()
                       ? "Type a file name, or press Enter for " + table.suggestedFile().string()
                       : ""};
  return dialog;
}

void paintFrame(Canvas& canvas, Point corner, Extent extent, const std::string& title) {
  canvas.clear(corner, extent);
  std::string edge;
  for (int x = 2; x < extent.width; ++x) edge += "─";
  canvas.write(corner, "┌" + edge + "┐");
  canvas.write({corner.x, corner.y + extent.height - 1}, "└" + edge + "┘");
  for (int y = corner.y + 1; y < corner.y + extent.height - 1; ++y) {
    canvas.write({corner.x, y}, "│");
    canvas.write({corner.x + extent.width - 1, y}, "│");
  }
  canvas.write({corner.x + 2, corner.y}, " " + title + " ", {.bold = true});
}

void paintBox(Canvas& canvas, const Dialog& dialog, int width) {
  const int footer = dialog.footer.empty() ? 0 : static_cast<int>(dialog.footer.size()) + 1;
  const int total = static_cast<int>(dialog.lines.size());
  const int shown = std::clamp(canvas.extent().height - kLinesAroundText - footer, 1, total);
  const int first = std::clamp(dialog.selected - (shown / 2), 0, total - shown);
  const Extent extent{width + 4, shown + footer + 2};
  const Point corner{(canvas.extent().width - extent.width) / 2,
                     2 + std::max(0, (canvas.extent().height - 3 - extent.height) / 2)};
  paintFrame(canvas, corner, extent, dialog.title);

  Point at{corner.x + 2, corner.y + 1};
  for (int line = first; line < first + shown; ++line, ++at.y) {
    const bool selected = line == dialog.selected;
    const std::string pointer = selected ? "> " : "  ";
    canvas.write(at, clipped((dialog.selected < 0 ? "" : pointer) + dialog.lines[line], width),
                 {.reverse = selected});
  }
  for (const std::string& line : dialog.footer) canvas.write({at.x, ++at.y}, clipped(line, width));
}

}  // namespace

std::vector<std::string> wrapped(const std::string& text, int width) {
  std::vector<std::string> lines(1);
  for (const std::string& word : split(text, ' ')) {
    if (!lines.back().empty() && displayWidth(lines.back() + " " + word) > width) {
      lines.emplace_back();
    }
    lines.back() += (lines.back().empty() ? "" : " ") + word;
  }
  return lines;
}

void paintDialog(Canvas& canvas, const Table& table, const ScreenState& state) {
  const int width = std::min(kWidestDialog, canvas.extent().width - 4);
  switch (state.focus) {
    case Focus::VariantMenu:
      paintBox(canvas, variantMenu(table, state, width), width);
      break;
    case Focus::PlayersMenu:
      paintBox(canvas, playersMenu(table, state), width);
      break;
    case Focus::Help:
      paintBox(canvas, helpDialog(table.record().setup.variant, width, canvas.extent().height),
               width);
      break;
    case Focus::SaveAs:
    case Focus::Open:
      paintBox(canvas, fileDialog(table, state, width), width);
      break;
    case Focus::ConfirmReplace:
      paintBox(canvas, {"Save as", {state.fileName, "That file exists. Replace it? [y/N]"}}, width);
      break;
    case Focus::Board:
    case Focus::MoveList:
      break;
  }
}

}  // namespace tictactoe::inline old
