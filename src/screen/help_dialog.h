#pragma once

#include <algorithm>
#include <string>

#include "screen/dialog.h"
#include "text/text.h"
#include "tictactoe/variants/variant.h"

namespace tictactoe {

/// The variant's rules, and the keys. Any key closes it.
class HelpDialog final : public Dialog {
 public:
  explicit HelpDialog(const Variant& variant) : rules_(variant.name + ": " + variant.summary) {}

  std::optional<Closed> handle(Key /*typed*/) override { return Closed{}; }

  [[nodiscard]] DialogView view(Extent room) const override {
    DialogView view{.title = "Help", .lines = wrapped(rules_, room.width), .keyHints = "Esc close"};
    view.lines.insert(view.lines.end(),
                      {"", "arrows, h j k l  move the cursor    n    new game",
                       "Enter, Space     place (or click)   + -  board size",
                       "m                choose the mark    > <  win length",
                       "u r              undo, redo         v    choose the variant",
                       "Tab              the move list      p    choose the players",
                       "t                hint               s o  save, open",
                       "a                analysis           q    quit", "",
                       "[ ] cursor   ( ) last move   * * deciding line   + playable",
                       "Analysis: W5 wins in 5 moves, L4 loses in 4, D draws, ? unknown"});
    const auto isCut = [&](const std::string& line) { return displayWidth(line) > room.width; };
    if (std::ssize(view.lines) > room.height || std::ranges::any_of(view.lines, isCut)) {
      view.footer = {"Enlarge the terminal to see it all."};
    }
    return view;
  }

 private:
  std::string rules_;
};

}  // namespace tictactoe
