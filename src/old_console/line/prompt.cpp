#include "old_console/line/prompt.h"

#include <algorithm>
#include <array>

#include "notation/script.h"
#include "text/text.h"

namespace tictactoe::inline old {
namespace {

constexpr std::size_t kLongestLine = 1 << 20;
constexpr std::array<std::string_view, 9> kInstructions{"help", "history", "size", "win", "hint",
                                                        "go",   "save",    "load", "quit"};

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

Request StreamPrompt::peek() {
  while (waiting_.empty()) {
    const std::optional<std::string> line = ask("> ");
    parse(line.value_or("quit"));
  }
  return waiting_.front();
}

void StreamPrompt::refuse(const std::string& why) {
  say(waiting_.empty() ? why : why + " The rest of the line was not played.");
  waiting_.clear();
}

bool StreamPrompt::confirm(const std::string& question) {
  const std::string line = ask(question + " [y/N] ").value_or("");
  const std::string answer = lowerCase(trimmed(line));
  if (answer == "y" || answer == "yes") return true;
  if (answer != "n" && answer != "no") parse(line);
  return false;
}

std::optional<std::string> StreamPrompt::ask(const std::string& question) {
  out_ << question << std::flush;
  std::string line;
  if (afterReturn_ && text_->sgetc() == '\n') text_->sbumpc();
  int byte = text_->sbumpc();
  for (; byte != '\n' && byte != '\r' && byte != EOF; byte = text_->sbumpc()) {
    if (line.size() <= kLongestLine) line += static_cast<char>(byte);
  }
  afterReturn_ = byte == '\r';
  if (byte != EOF || !line.empty()) return line;
  out_ << '\n';
  return std::nullopt;
}

void StreamPrompt::parse(const std::string& line) {
  if (line.size() > kLongestLine) {
    say("That line is too long. Give a long script to: tictactoe run");
    return;
  }
  const std::string_view text = trimmed(line);
  const std::size_t wordEnd = std::min(text.find_first_of(" \t"), text.size());
  std::string word = lowerCase(unquoted(text.substr(0, wordEnd)));
  if (word == "q" || word == "exit") word = "quit";
  if (std::ranges::find(kInstructions, word) != kInstructions.end()) {
    waiting_.emplace_back(
        Instruction{word, std::string(argumentOf(word, trimmed(text.substr(wordEnd))))});
    return;
  }
  try {
    for (const Command& command : parseScript(line, dialect_())) waiting_.emplace_back(command);
  } catch (const SyntaxError& error) {
    say(printable(error.problem()) + ". Type help for more.");
  } catch (const InputError& error) {
    say(printable(error.what()) + ".");
  }
}

}  // namespace tictactoe::inline old
