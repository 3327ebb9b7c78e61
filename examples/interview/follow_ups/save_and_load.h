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

inline void saveMove(Move move, std::ostream& out) {
  out << move.coord.row << ' ' << move.coord.col << '\n';
}

inline void save(const Game& game, std::ostream& out) {
  for (const Move& move : game.history().moves()) saveMove(move, out);
  out << "jump " << game.history().cursor() << '\n';
}

/// Replays the file on a trial copy, which then takes the game's place. So the observers hear of
/// one change, and a bad file cannot harm the game: it throws `std::runtime_error`, which names the
/// line.
inline void load(std::istream& in, Game& game) {
  Game loaded = game.trialCopy();
  loaded.reset();

  bool endsWithJump = false;
  std::string line;
  for (int lineNumber = 1; std::getline(in, line); ++lineNumber) {
    if (wordsIn(line).empty()) continue;
    const Command command = parseCommand(line);
    const std::string where = "line " + std::to_string(lineNumber);

    MoveResult result = MoveResult::Accepted;
    if (command.kind == Command::Kind::Play) {
      result = loaded.play(command.moveBy(loaded.currentPlayer().mark()));
    } else if (command.kind == Command::Kind::Jump) {
      result = loaded.jumpTo(command.moveCount);
    } else {
      throw std::runtime_error(where + " is neither a move nor a jump");
    }
    if (result != MoveResult::Accepted) {
      throw std::runtime_error(where + " is illegal in this game");
    }
    endsWithJump = command.kind == Command::Kind::Jump;
  }
  if (!endsWithJump) throw std::runtime_error("the file is cut short: it must end with a jump");
  game.replaceWith(std::move(loaded));
}
