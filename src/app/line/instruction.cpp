#include "line/instruction.h"

#include <algorithm>
#include <array>

#include "text/text.h"

namespace tictactoe {
namespace {

constexpr auto kWords = std::to_array<std::string_view>(
    {"help", "history", "score", "hint", "analysis", "go", "back", "rematch", "size", "win",
     "variant", "players", "save", "load", "recent", "quit"});

std::string_view unquoted(std::string_view text) {
  const bool quoted = text.size() > 1 && text.front() == text.back() &&
                      (text.front() == '"' || text.front() == '\'');
  return quoted ? text.substr(1, text.size() - 2) : text;
}

/// A file name may hold `#`, so there a comment needs spaces around its `#`.
std::string_view argumentOf(const std::string& word, std::string_view rest) {
  if (word != "save" && word != "load") return unquoted(trimmed(rest.substr(0, rest.find('#'))));
  const bool quoted = rest.starts_with('"') || rest.starts_with('\'');
  const std::size_t closingQuote = quoted ? rest.find(rest.front(), 1) : 0;
  const std::string_view name = unquoted(trimmed(rest.substr(0, rest.find(" # ", closingQuote))));
  return name.starts_with("# ") ? "" : name;
}

}  // namespace

std::optional<Instruction> instructionIn(std::string_view line) {
  const std::string_view text = trimmed(line);
  const std::size_t wordEnd = std::min(text.find_first_of(" \t"), text.size());
  std::string word = lowerCase(unquoted(text.substr(0, wordEnd)));
  if (word == "q" || word == "exit") word = "quit";
  if (std::ranges::find(kWords, word) == kWords.end()) return std::nullopt;
  return Instruction{word, std::string(argumentOf(word, trimmed(text.substr(wordEnd))))};
}

}  // namespace tictactoe
