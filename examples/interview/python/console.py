"""The front end."""

from __future__ import annotations

import re
from typing import TextIO

from board import Coord, Mark, Move
from game import Game, GameStatus, MoveResult, Player

HELP = "Type ROW COL, counting from 0, such as 1 2. Or: undo, redo, jump K, reset, quit."
REFUSALS = {
    MoveResult.GAME_OVER: "The game is over. Type undo, reset or quit.",
    MoveResult.NOT_YOUR_TURN: "It is not your turn.",
    MoveResult.OFF_BOARD: "That cell is off the board.",
    MoveResult.OCCUPIED: "That cell is occupied.",
    MoveResult.NOT_ALLOWED: "The rules do not allow that now.",
    MoveResult.NO_SUCH_MOVE: "There is no such move to go to.",
}
NUMBER = r"([-+]?[0-9]{1,9})"


def coord_in(command: str) -> Coord | None:
    found = re.fullmatch(rf"{NUMBER}\s+{NUMBER}", command)
    return Coord(int(found[1]), int(found[2])) if found else None


class Console:
    """Runs the turn loop, is the Prompt at which people type their moves, and carries out their commands.

    The streams are passed in, so a test can type and read.
    """

    def __init__(self, typed: TextIO, out: TextIO, marks_of_people: set[Mark]) -> None:
        """Undo and redo stop only at the turns of `marks_of_people`."""
        self._typed = typed
        self._out = out
        self._marks_of_people = marks_of_people
        self._waiting_command: str | None = None

    def show_help(self) -> None:
        print(HELP, file=self._out)

    def run(self, game: Game) -> None:
        """Plays until somebody quits. People and bots take their turns in the same way."""
        while True:
            if self._play_turn(game):
                continue

            # The game is over, or a person has typed something other than a move.
            command = self._next_command()
            if command in ("quit", "exit"):
                return
            self._carry_out(command, game)

    def ask_for_move(self, game: Game) -> Move | None:
        command = self._next_command()
        coord = coord_in(command)
        if coord is None:
            self._waiting_command = command  # It is not for the player, so leave it for `run`.
            return None
        return Move(game.current_player.mark, coord)

    def explain_refusal(self, reason: MoveResult) -> None:
        if reason is not MoveResult.ACCEPTED:
            print(REFUSALS[reason], file=self._out)

    @staticmethod
    def _play_turn(game: Game) -> bool:
        """Asks the current player once. Returns False if the game is over, or they offer no move."""
        if game.status is not GameStatus.IN_PROGRESS:
            return False
        player = game.current_player
        move = player.choose_move(game)
        if move is None:
            return False

        result = game.play(move.coord, move.mark)
        if result is not MoveResult.ACCEPTED:
            player.on_refused(result)
        return True

    def _next_command(self) -> str:
        if self._waiting_command is not None:
            command = self._waiting_command
            self._waiting_command = None
            return command
        line = self._typed.readline()
        return line.replace(",", " ").strip().lower() if line else "quit"

    def _carry_out(self, command: str, game: Game) -> None:
        if (coord := coord_in(command)) is not None:
            self.explain_refusal(game.play(coord))
        elif jump := re.fullmatch(rf"jump\s+{NUMBER}", command):
            self.explain_refusal(game.jump_to(int(jump[1])))
        elif command == "undo":
            self.explain_refusal(self._undo_to_a_persons_turn(game))
        elif command == "redo":
            self.explain_refusal(self._redo_to_a_persons_turn(game))
        elif command == "reset":
            game.reset()
        else:
            print(f"That is not a command. {HELP}", file=self._out)

    def _undo_to_a_persons_turn(self, game: Game) -> MoveResult:
        """If undo stopped on a bot's turn, the bot would only move again.

        So the way back is tried on a copy first, and if there is none, the game stays as it is.
        """
        result = self._undo_past_the_bots(game.trial_copy())
        if result is not MoveResult.ACCEPTED:
            return result
        return self._undo_past_the_bots(game)

    def _undo_past_the_bots(self, game: Game) -> MoveResult:
        result = game.undo()
        while result is MoveResult.ACCEPTED and not self._is_person(game.current_player):
            result = game.undo()
        return result

    def _redo_to_a_persons_turn(self, game: Game) -> MoveResult:
        """If redo stopped on a bot's turn, its new move would replace the rest of the undone ones."""
        result = game.redo()
        while not self._is_person(game.current_player):
            if game.redo() is not MoveResult.ACCEPTED:
                break
        return result

    def _is_person(self, player: Player) -> bool:
        return player.mark in self._marks_of_people
