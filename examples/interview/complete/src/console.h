#pragma once
#include <sstream>

#include "game.h"

/// Whether `line` holds these values and nothing more. It fills them in.
bool readExactly(const std::string& line, auto&... values) {
  std::istringstream words(line);
  return (words >> ... >> values) && (words >> std::ws).eof();
}

inline void explain(MoveResult result, std::ostream& out) {
  if (result == MoveResult::GameOver) out << "The game is over. Type undo or reset.\n";
  if (result == MoveResult::OffBoard) out << "That cell is off the board.\n";
  if (result == MoveResult::Occupied) out << "That cell is occupied.\n";
  if (result == MoveResult::NoSuchMove) out << "There is no such move.\n";
}

inline bool isBotsTurn(const Game& game) {
  return game.status() == GameStatus::InProgress && game.currentPlayer().isBot();
}

/// Plays until the input ends. A typed cell goes into `typed`, for the `HumanPlayer` to take.
inline void playOnConsole(Game& game, std::optional<Cell>& typed, std::istream& in,
                          std::ostream& out) {
  const char* const help = "Type ROW COL, from 0; or undo, redo, jump K, reset. Ctrl-D quits.\n";
  out << help;
  for (std::string line, word; std::getline(in, line);) {
    if (Cell cell; readExactly(line, cell.row, cell.col)) {
      typed = cell;
      explain(game.playTurn(), out);
    } else if (int moveCount = 0; readExactly(line, word, moveCount) && word == "jump") {
      explain(game.jumpTo(moveCount), out);
    } else if (readExactly(line, word) && (word == "undo" || word == "redo")) {
      const auto step = [&] { return word == "undo" ? game.undo() : game.redo(); };
      explain(step(), out);
      if (isBotsTurn(game)) explain(step(), out);  // Or the bot would only move again.
    } else if (readExactly(line, word) && word == "reset") {
      game.reset();
    } else {
      out << help;
    }
    if (isBotsTurn(game)) explain(game.playTurn(), out);
  }
}
