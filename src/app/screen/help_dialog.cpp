#include "screen/help_dialog.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "screen/key_table.h"
#include "screen/keys.h"
#include "text/text.h"

namespace tictactoe {
namespace {

constexpr int kHelpColumnWidth = 36;

/// In two columns, if they fit.
std::vector<std::string> keyLines(int width) {
  const std::size_t rows =
      width >= 2 * kHelpColumnWidth ? (kKeyTable.size() + 1) / 2 : kKeyTable.size();
  std::vector<std::string> lines(rows);
  for (std::size_t index = 0; index < kKeyTable.size(); ++index) {
    const KeyEntry& entry = kKeyTable[index];
    std::string& line = lines[index % rows];
    if (!line.empty()) line.resize(kHelpColumnWidth, ' ');
    line += fmt::format("{:<8}{}", entry.name, entry.help);
  }
  return lines;
}

}  // namespace

Dialog::Reaction HelpDialog::handle(Key typed) {
  const Key pressed = asCommand(typed);
  const int hidden = linesHiddenIn(room_());
  if (hidden == 0 || !key::isMotion(pressed)) return Reaction::close();
  firstLine_ = movedSelection(std::min(firstLine_, hidden), hidden + 1, pressed);
  return {};
}

DialogView HelpDialog::view(Extent room) const {
  const int hidden = linesHiddenIn(room);
  std::vector<std::string> lines = allLines(room.width);
  lines.erase(lines.begin(), lines.begin() + std::min(firstLine_, hidden));
  return {.title = "Help",
          .lines = lines,
          .keyHints = hidden > 0 ? "Up, Down show more  Esc close" : "Esc close"};
}

std::vector<std::string> HelpDialog::allLines(int width) const {
  std::vector<std::string> lines = wrapped(rules_, width);
  lines.emplace_back();
  std::ranges::copy(keyLines(width), std::back_inserter(lines));
  lines.emplace_back();
  for (const char* signs :
       {"[ ] is the cursor. The line below the board explains the other signs.",
        "Analysis: W5 wins in 5 moves, L4 loses in 4, D draws, ! the bot's choice"}) {
    std::ranges::copy(wrapped(signs, width), std::back_inserter(lines));
  }
  return lines;
}

int HelpDialog::linesHiddenIn(Extent room) const {
  return std::max(0, static_cast<int>(allLines(room.width).size()) - room.height);
}

}  // namespace tictactoe
