#pragma once

#include <algorithm>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "move.h"

/// What one typed line asks for.
struct Command {
  enum class Kind { Play, Undo, Redo, Jump, Reset, Quit, Unknown };

  Kind kind = Kind::Unknown;
  Coord coord{};      ///< For `Play`.
  int moveCount = 0;  ///< For `Jump`.

  /// For `Play`, when the player with this mark typed it.
  Move moveBy(Mark player) const { return {player, coord}; }
};

/// The words, in small letters. A comma counts as a space, so 1,2 is two words.
inline std::vector<std::string> wordsIn(std::string line) {
  for (char& letter : line) letter = std::tolower(letter, std::locale::classic());
  std::ranges::replace(line, ',', ' ');
  std::istringstream stream(line);
  std::vector<std::string> words;
  std::string word;
  while (stream >> word) words.push_back(word);
  return words;
}

/// Nothing unless the whole word is a number.
inline std::optional<int> numberIn(const std::string& word) {
  std::istringstream stream(word);
  int number = 0;
  stream >> number;
  if (stream.fail() || !stream.eof()) return std::nullopt;
  return number;
}

inline Command parseOneWord(const std::string& word) {
  if (word == "undo") return {Command::Kind::Undo};
  if (word == "redo") return {Command::Kind::Redo};
  if (word == "reset") return {Command::Kind::Reset};
  if (word == "quit" || word == "exit") return {Command::Kind::Quit};
  return {Command::Kind::Unknown};
}

inline Command parseTwoWords(const std::vector<std::string>& words) {
  const std::optional<int> first = numberIn(words[0]);
  const std::optional<int> second = numberIn(words[1]);
  if (first && second) return {.kind = Command::Kind::Play, .coord = {*first, *second}};
  if (words[0] == "jump" && second) return {.kind = Command::Kind::Jump, .moveCount = *second};
  return {Command::Kind::Unknown};
}

inline Command parseCommand(const std::string& line) {
  const std::vector<std::string> words = wordsIn(line);
  if (words.size() == 1) return parseOneWord(words[0]);
  if (words.size() == 2) return parseTwoWords(words);
  return {Command::Kind::Unknown};
}
