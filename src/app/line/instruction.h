#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tictactoe {

/// The words that only line mode knows. Moves, undo, redo, jump and reset are a script's.
enum class Word : std::uint8_t {
  Help,
  History,
  Hint,
  Analysis,
  Score,
  Go,
  Back,
  Rematch,
  Players,
  Variant,
  Option,
  Size,
  Win,
  Save,
  Load,
  Recent,
  Quit,
};

struct WordEntry {
  Word word;
  std::string_view name;
  std::string_view argument;  ///< As the help shows it. Empty if the word stands alone.
  std::string_view help;
};

/// The one list of those words, in the order of the help.
inline constexpr auto kWords = std::to_array<WordEntry>({
    {Word::History, "history", "", "list the moves"},
    {Word::Hint, "hint", "", "suggest a move"},
    {Word::Analysis, "analysis", "", "say what each move leads to"},
    {Word::Score, "score", "", "show the score"},
    {Word::Go, "go", "", "let a waiting bot move"},
    {Word::Back, "back", "", "bring back the unfinished game that you left"},
    {Word::Rematch, "rematch", "", "play again with sides swapped"},
    {Word::Players, "players", "P", "choose the players, as in players hard or players easy,human"},
    {Word::Variant, "variant", "V", "start a new game with other rules; alone, list them"},
    {Word::Option, "option", "N=V",
     "start a new game with this option of the variant; alone, list them"},
    {Word::Size, "size", "N", "start a new game on N x N or ROWSxCOLS; M stays, if it fits"},
    {Word::Win, "win", "M", "start a new game with M in a row"},
    {Word::Save, "save", "FILE", "save the game"},
    {Word::Load, "load", "FILE", "open a saved game"},
    {Word::Recent, "recent", "N", "open one of your unfinished games; alone, list them"},
    {Word::Help, "help", "", "show the rules and this list"},
    {Word::Quit, "quit", "", "leave"},
});

const WordEntry& entryOf(Word word);

/// One of those words, and the rest of its line.
struct Instruction {
  Word word;
  std::string argument{};  ///< Without its quotes or a comment.

  friend bool operator==(const Instruction&, const Instruction&) = default;
};

/// Nothing if the line starts with no such word, and so may be a script.
std::optional<Instruction> instructionIn(std::string_view line);

}  // namespace tictactoe
