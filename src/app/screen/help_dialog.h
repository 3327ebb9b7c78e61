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
    view.lines.insert(
        view.lines.end(),
        {"", "arrows, h j k l  move the cursor    n    new game",
         "Enter, Space     place (or click)   b    bring back the game you left",
         "digits           cell, column, mark x    rematch, sides swapped",
         "m                choose the mark    + -  board size",
         "u r              undo, redo         > <  win length",
         "Tab              the move list      v    choose the variant",
         "t                hint               c p  computer, all players",
         "a                analysis           s o  save, open", "q                quit", "",
         "[ ] cursor   ( ) last move   * * deciding line   + playable",
         "Analysis: W5 wins in 5 moves, L4 loses in 4, D draws, ! the bot's choice"});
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
