#pragma once

// Lets the judge drive a `Game` from examples/interview. Include it after that `Game`.

#include <iostream>
#include <string>

/// The first line of the judge's input.
struct Header {
  int rows = 0;
  int cols = 0;
  int winLength = 0;
  int seats = 0;

  [[nodiscard]] bool suitsSums() const { return rows == cols && rows == winLength; }
  [[nodiscard]] static Mark markOf(int seat) { return Mark{"XOYZ"[seat]}; }
  [[nodiscard]] static std::string nameOf(int seat) { return {static_cast<char>(markOf(seat))}; }
};

inline Header readHeader() {
  Header header;
  std::cin >> header.rows >> header.cols >> header.winLength >> header.seats;
  return header;
}

void applyCommand(auto& game, const std::string& word) {
  int number = 0;
  if (word == "RESET") {
    game.reset();
  } else if (word != "UNDO" && word != "REDO" && word != "JUMP") {
    std::cin >> number;
    static_cast<void>(game.play(Coord{std::stoi(word), number}));
  } else if constexpr (requires { game.jumpTo(0); }) {
    if (word == "UNDO") static_cast<void>(game.undo());
    if (word == "REDO") static_cast<void>(game.redo());
    if (word == "JUMP" && std::cin >> number) static_cast<void>(game.jumpTo(number));
  }
}

inline void answerTheJudge(Game game) {
  for (std::string word; std::cin >> word;) applyCommand(game, word);
  for (int row = 0; row < game.board().rows(); ++row) {
    for (int col = 0; col < game.board().cols(); ++col) {
      std::cout << static_cast<char>(game.board().at({row, col}));
    }
    std::cout << '\n';
  }
  if (game.status() == GameStatus::Won) std::cout << "Winner: " << game.winner()->name() << '\n';
  if (game.status() == GameStatus::Drawn) std::cout << "Draw\n";
  if (game.status() == GameStatus::InProgress) std::cout << "In Progress\n";
}
