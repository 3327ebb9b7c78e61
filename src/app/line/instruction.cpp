#include "line/instruction.h"

#include <algorithm>

#include "text/text.h"

namespace tictactoe {
namespace {

std::string_view unquoted(std::string_view text) {
  const bool quoted = text.size() > 1 && text.front() == text.back() &&
                      (text.front() == '"' || text.front() == '\'');
  return quoted ? text.substr(1, text.size() - 2) : text;
}

/// A file name may hold `#`, so there a comment needs spaces around its `#`.
std::string_view argumentOf(Word word, std::string_view rest) {
  if (word != Word::Save && word != Word::Load) {
    return unquoted(trimmed(rest.substr(0, rest.find('#'))));
  }
  const bool quoted = rest.starts_with('"') || rest.starts_with('\'');
  const std::size_t closingQuote = quoted ? rest.find(rest.front(), 1) : 0;
  const std::string_view name = unquoted(trimmed(rest.substr(0, rest.find(" # ", closingQuote))));
  return name.starts_with("# ") ? "" : name;
}

}  // namespace

const WordEntry& entryOf(Word word) { return *std::ranges::find(kWords, word, &WordEntry::word); }

std::optional<Instruction> instructionIn(std::string_view line) {
  const std::string_view text = trimmed(line);
  const std::size_t wordEnd = std::min(text.find_first_of(" \t"), text.size());
  std::string name = lowerCase(unquoted(text.substr(0, wordEnd)));
  if (name == "q" || name == "exit") name = "quit";
  if (name == "?") name = "help";
  for (const WordEntry& entry : kWords) {
    if (entry.name != name) continue;
    return Instruction{entry.word,
                       std::string(argumentOf(entry.word, trimmed(text.substr(wordEnd))))};
  }
  return std::nullopt;
}

}  // namespace tictactoe
