#pragma once

#include <iostream>
#include <optional>
#include <sstream>

#include "game.h"

/// Nothing unless the whole word is a number.
inline std::optional<int> numberIn(const std::string& word) {
  std::istringstream stream(word);
  int number = 0;
  stream >> number;
  if (stream.fail() || !stream.eof()) return std::nullopt;
  return number;
}

/// Reads and prints. Only this class knows the format, such as that it counts from 1.
class Console {
 public:
  Console(std::istream& in, std::ostream& out) : in_(in), out_(out) {}

  /// Reads a line such as "X Ann". The name is all the rest of the line.
  Player readPlayer(Mark mark) {
    const std::string symbol{static_cast<char>(mark)};
    std::istringstream words(readLine().value_or(""));
    std::string firstWord;
    std::string name;
    words >> firstWord;
    std::getline(words >> std::ws, name);
    if (firstWord != symbol || name.empty()) {
      throw std::invalid_argument("expected a line with " + symbol + " and a name");
    }
    return {name, mark};
  }

  void run(Game& game) {
    draw(game);
    while (const std::optional<std::string> line = readLine()) {
      if (*line == "exit") return;
      if (game.status() != GameStatus::InProgress) continue;

      const std::optional<Coord> coord = coordIn(*line);
      if (coord && game.play(*coord) == MoveResult::Accepted) {
        draw(game);
      } else {
        out_ << "Invalid Move\n";
      }
    }
  }

 private:
  /// The next line that is not empty, without the spaces at its ends. Nothing when the input ends.
  std::optional<std::string> readLine() {
    std::string line;
    if (!std::getline(in_ >> std::ws, line)) return std::nullopt;
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
  }

  /// Nothing unless the line is two numbers from 1 up. Whether they are on the board is for `Game`.
  static std::optional<Coord> coordIn(const std::string& line) {
    std::istringstream words(line);
    std::string rowWord;
    std::string colWord;
    words >> rowWord >> colWord;
    const int row = numberIn(rowWord).value_or(0);
    const int col = numberIn(colWord).value_or(0);
    if (row < 1 || col < 1 || !words.eof()) return std::nullopt;
    return Coord{row - 1, col - 1};
  }

  void draw(const Game& game) {
    const Board& board = game.board();
    for (int row = 0; row < board.rows(); ++row) {
      for (int col = 0; col < board.cols(); ++col) {
        if (col > 0) out_ << ' ';
        const Mark mark = board.at({row, col});
        out_ << (mark == Mark::None ? '-' : static_cast<char>(mark));
      }
      out_ << '\n';
    }
    if (game.status() == GameStatus::Won) out_ << game.winner()->name() << " won the game\n";
    if (game.status() == GameStatus::Drawn) out_ << "Game Over\n";
  }

  std::istream& in_;
  std::ostream& out_;
};
