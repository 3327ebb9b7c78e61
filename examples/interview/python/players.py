"""A person and a bot."""

from __future__ import annotations

from typing import Protocol

from board import Coord, Mark, Move
from game import Game, MoveResult, Player


class Prompt(Protocol):
    """Where a person's moves come from: a console here, but it could be a window or a socket."""

    def ask_for_move(self, game: Game) -> Coord | None:
        """The cell that they enter, which may be illegal. None if they ask for something else."""

    def explain_refusal(self, reason: MoveResult) -> None: ...


class HumanPlayer(Player):
    """A person. They enter moves at a Prompt, and may get one wrong."""

    def __init__(self, name: str, mark: Mark, prompt: Prompt) -> None:
        super().__init__(name, mark)
        self._prompt = prompt

    def choose_move(self, game: Game) -> Coord | None:
        return self._prompt.ask_for_move(game)

    def on_refused(self, reason: MoveResult) -> None:
        self._prompt.explain_refusal(reason)


class WinOrBlockBot(Player):
    """Wins if it can, blocks if it must, and otherwise takes the first legal cell.

    It knows no rule itself. It asks the game, so it plays with any strategy and any MoveRule.
    """

    def choose_move(self, game: Game) -> Coord | None:
        legal_moves = game.legal_moves()
        if not legal_moves:
            return None

        # Look for a winning cell of our own first, and then for one of each opponent's, in turn order.
        for turns_ahead in range(len(game.players)):
            player = game.player_of_move(game.history.cursor + turns_ahead)
            for coord in legal_moves:
                if game.would_win(Move(player.mark, coord)):
                    return coord
        return legal_moves[0]
