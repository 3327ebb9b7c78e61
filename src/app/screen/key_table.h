#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "platform/terminal.h"

namespace tictactoe {

/// What a key does on the board.
enum class Action : std::uint8_t {
  MoveCursor,
  Play,
  Digit,
  ChooseMark,
  Undo,
  Redo,
  MoveList,
  Hint,
  Analysis,
  Save,
  Open,
  Quit,
  NewGame,
  BringBack,
  Rematch,
  LargerBoard,
  SmallerBoard,
  LongerLine,
  ShorterLine,
  Variants,
  Computer,
  Players,
  Help,
};

struct KeyEntry {
  Action action;
  std::u32string_view keys;  ///< As `asCommand` gives them.
  std::string_view name;     ///< Of those keys, for people.
  std::string_view help;
  std::string_view hint{};  ///< One word, for the bottom line.
};

inline constexpr std::array kMotionKeys{key::kUp,     key::kDown,     key::kLeft, key::kRight,
                                        key::kPageUp, key::kPageDown, key::kHome, key::kEnd};

/// The one list of the keys, in the order of the help.
inline constexpr auto kKeyTable = std::to_array<KeyEntry>({
    {Action::MoveCursor,
     {kMotionKeys.data(), kMotionKeys.size()},
     "arrows",
     "move the cursor (h j k l)"},
    {Action::Play, U"\n", "Enter", "place (Space, a click)"},
    {Action::Digit, U"0123456789", "digits", "a cell, column or mark"},
    {Action::ChooseMark, U"m", "m", "choose the mark"},
    {Action::Undo, U"u", "u", "undo", "undo"},
    {Action::Redo, U"r", "r", "redo"},
    {Action::MoveList, U"\t", "Tab", "the move list", "moves"},
    {Action::Hint, U"t", "t", "hint", "hint"},
    {Action::Analysis, U"a", "a", "analysis"},
    {Action::Save, U"s", "s", "save"},
    {Action::Open, U"o", "o", "open"},
    {Action::Quit, U"q", "q", "quit", "quit"},
    {Action::NewGame, U"n", "n", "new game", "new"},
    {Action::BringBack, U"b", "b", "bring back the game you left", "back"},
    {Action::Rematch, U"x", "x", "rematch, sides swapped", "rematch"},
    {Action::LargerBoard, U"+=", "+", "a larger board", "larger"},
    {Action::SmallerBoard, U"-", "-", "a smaller board"},
    {Action::LongerLine, U">", ">", "more in a row"},
    {Action::ShorterLine, U"<", "<", "fewer in a row"},
    {Action::Variants, U"v", "v", "choose the variant", "variants"},
    {Action::Computer, U"c", "c", "play the computer", "computer"},
    {Action::Players, U"p", "p", "choose all the players"},
    {Action::Help, U"?", "?", "the rules and the keys", "help"},
});

/// Nothing for a key that has no use.
std::optional<Action> actionOf(Key pressed);

/// The name of the action's key, for a message.
std::string keyFor(Action action);

/// `u undo  n new`.
std::string hintsFor(std::initializer_list<Action> actions);

}  // namespace tictactoe
