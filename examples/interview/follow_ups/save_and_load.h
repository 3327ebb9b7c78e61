#pragma once

// "Save a game, and load it later."
//
// Save the moves and not the board. Loading replays them through `Game::play`, so the turn, the
// sums and undo all come back, and a file with an illegal move is refused.
//
// The file holds what a player would type: one move on each line, and then a jump to the cursor.
// It does not hold the set-up, so load it into a game that is built like the one that was saved.

#include <istream>
#include <ostream>

#include "../complete/src/command.h"
#include "../complete/src/game.h"

inline void save(const Game& game, std::ostream& out) {
  for (const Move& move : game.history().moves()) {
    out << move.coord.row << ' ' << move.coord.col << '\n';
  }
  out << "jump " << game.history().cursor() << '\n';
}

/// Replays the file on `newGame`, and returns that. So a bad file cannot harm the game in play: it
/// throws `std::runtime_error`, which names the line.
inline Game load(std::istream& in, Game newGame) {
  bool endsWithJump = false;
  std::string line;
  for (int lineNumber = 1; std::getline(in, line); ++lineNumber) {
    if (wordsIn(line).empty()) continue;
    const Command command = parseCommand(line);
    const std::string where = "line " + std::to_string(lineNumber);

    MoveResult result = MoveResult::Accepted;
    if (command.kind == Command::Kind::Play) {
      result = newGame.play(command.coord);
    } else if (command.kind == Command::Kind::Jump) {
      result = newGame.jumpTo(command.moveCount);
    } else {
      throw std::runtime_error(where + " is neither a move nor a jump");
    }
    if (result != MoveResult::Accepted) {
      throw std::runtime_error(where + " is illegal in this game");
    }
    endsWithJump = command.kind == Command::Kind::Jump;
  }
  if (!endsWithJump) throw std::runtime_error("the file is cut short: it must end with a jump");
  return newGame;
}
