#pragma once

#include <istream>
#include <ostream>

#include "command.h"
#include "game.h"
#include "prompt.h"

/// The front end. It runs the turn loop, is the `Prompt` at which people type their moves, and
/// carries out their other commands. The streams are passed in, so a test can type and read.
class Console final : public Prompt {
 public:
  /// Undo and redo stop only at the turns of `marksOfPeople`.
  Console(std::istream& in, std::ostream& out, std::set<Mark> marksOfPeople)
      : in_(in), out_(out), marksOfPeople_(std::move(marksOfPeople)) {}

  void showHelp() {
    out_ << "Type ROW COL, counting from 0, such as 1 2. ";
    out_ << "Or: undo, redo, jump K, reset, quit.\n";
  }

  /// Plays until somebody quits. People and bots take their turns in the same way.
  void run(Game& game) {
    while (true) {
      if (playTurn(game)) continue;

      // The game is over, or a person has typed something other than a move.
      const Command command = nextCommand();
      if (command.kind == Command::Kind::Quit) return;
      carryOut(command, game);
    }
  }

  std::optional<Move> askForMove(const Game& game) override {
    const Command command = nextCommand();
    if (command.kind == Command::Kind::Play) return command.moveBy(game.currentPlayer().mark());
    waitingCommand_ = command;  // It is not for the player, so leave it for `run`.
    return std::nullopt;
  }

  void explainRefusal(MoveResult reason) override {
    switch (reason) {
      case MoveResult::Accepted:
        break;
      case MoveResult::GameOver:
        out_ << "The game is over. Type undo, reset or quit.\n";
        break;
      case MoveResult::NotYourTurn:
        out_ << "It is not your turn.\n";
        break;
      case MoveResult::OffBoard:
        out_ << "That cell is off the board.\n";
        break;
      case MoveResult::Occupied:
        out_ << "That cell is occupied.\n";
        break;
      case MoveResult::NotAllowed:
        out_ << "The rules do not allow that now.\n";
        break;
      case MoveResult::NoSuchMove:
        out_ << "There is no such move to go to.\n";
        break;
    }
  }

 private:
  /// Asks the current player once. Returns false if the game is over, or they offer no move.
  static bool playTurn(Game& game) {
    if (game.status() != GameStatus::InProgress) return false;
    Player& player = game.currentPlayer();
    const std::optional<Move> move = player.chooseMove(game);
    if (!move) return false;

    const MoveResult result = game.play(*move);
    if (result != MoveResult::Accepted) player.onRefused(result);
    return true;
  }

  /// Reads a whole line, so that a typo spoils only that line. The end of the input means `Quit`.
  Command nextCommand() {
    if (waitingCommand_) {
      const Command command = *waitingCommand_;
      waitingCommand_.reset();
      return command;
    }
    std::string line;
    if (!std::getline(in_, line)) return {Command::Kind::Quit};
    return parseCommand(line);
  }

  void carryOut(const Command& command, Game& game) {
    switch (command.kind) {
      case Command::Kind::Play:
        explainRefusal(game.play(command.coord));
        break;
      case Command::Kind::Undo:
        explainRefusal(undoToAPersonsTurn(game));
        break;
      case Command::Kind::Redo:
        explainRefusal(redoToAPersonsTurn(game));
        break;
      case Command::Kind::Jump:
        explainRefusal(game.jumpTo(command.moveCount));
        break;
      case Command::Kind::Reset:
        game.reset();
        break;
      case Command::Kind::Quit:
        break;
      case Command::Kind::Unknown:
        out_ << "That is not a command. ";
        showHelp();
        break;
    }
  }

  /// If undo stopped on a bot's turn, the bot would only move again. So the way back to a person's
  /// turn is tried on a copy first, and if there is none, the game stays as it is.
  MoveResult undoToAPersonsTurn(Game& game) const {
    Game trial = game.trialCopy();
    const MoveResult result = undoPastTheBots(trial);
    if (result != MoveResult::Accepted) return result;
    return undoPastTheBots(game);
  }

  MoveResult undoPastTheBots(Game& game) const {
    MoveResult result = game.undo();
    while (result == MoveResult::Accepted && !isPerson(game.currentPlayer())) result = game.undo();
    return result;
  }

  /// If redo stopped on a bot's turn, its new move would replace the rest of the undone ones.
  MoveResult redoToAPersonsTurn(Game& game) const {
    const MoveResult result = game.redo();
    while (!isPerson(game.currentPlayer())) {
      if (game.redo() != MoveResult::Accepted) break;
    }
    return result;
  }

  bool isPerson(const Player& player) const { return marksOfPeople_.contains(player.mark()); }

  std::istream& in_;
  std::ostream& out_;
  std::set<Mark> marksOfPeople_;
  std::optional<Command> waitingCommand_;
};
