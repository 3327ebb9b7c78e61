"""Builds the objects and connects them: python3 main.py [N M] [PLAYER...]"""

from __future__ import annotations

import io
import logging
import sys
from typing import NamedTuple

from board import Board, Mark
from console import Console
from game import Game, Player
from observers import BoardView, GameLogger
from players import HumanPlayer, Prompt, WinOrBlockBot
from strategies import LineScanStrategy, SumArrayStrategy, WinningStrategy

MARKS = (Mark.X, Mark.O, Mark.Y, Mark.Z)
USAGE = """Usage: python3 main.py [N M] [PLAYER...]
  N M     an N x N board with M in a row, where 2 <= M <= N <= 50. The default is 3 3.
  PLAYER  human or bot, for each of two to four players. A lone bot plays against you.
  --help  shows this text.
Example: python3 main.py 5 4 human bot"""


class Options(NamedTuple):
    size: int
    win_length: int
    player_kinds: list[str]


def parse_options(arguments: list[str]) -> Options:
    """Raises ValueError, which says what is wrong."""
    numbers = [int(argument) for argument in arguments if argument.isdecimal()] or [3, 3]
    kinds = [argument for argument in arguments if not argument.isdecimal()] or ["human", "human"]
    if kinds == ["bot"]:
        kinds = ["human", "bot"]

    if len(numbers) != 2:
        raise ValueError("give both N and M, or neither")
    size, win_length = numbers
    if not 2 <= size <= 50:
        raise ValueError("N must be from 2 to 50")
    if not 2 <= win_length <= size:
        raise ValueError("M must be from 2 to N")
    if not 2 <= len(kinds) <= len(MARKS):
        raise ValueError("name two to four players, each human or bot")
    return Options(size, win_length, kinds)


def make_player(kind: str, mark: Mark, prompt: Prompt) -> Player:
    if kind == "human":
        return HumanPlayer(mark.value, mark, prompt)
    if kind == "bot":
        return WinOrBlockBot(mark.value, mark)
    raise ValueError("a player must be human or bot")


def make_strategy(options: Options) -> WinningStrategy:
    if options.win_length == options.size:
        return SumArrayStrategy()
    return LineScanStrategy(options.win_length)


def play(options: Options) -> None:
    seats = list(zip(options.player_kinds, MARKS))
    marks_of_people = {mark for kind, mark in seats if kind == "human"}
    console = Console(sys.stdin, sys.stdout, marks_of_people)
    view = BoardView(sys.stdout)

    players = [make_player(kind, mark, console) for kind, mark in seats]
    game = Game(Board(options.size, options.size), players, make_strategy(options))
    game.subscribe(GameLogger(logging.getLogger("game")))
    game.subscribe(view)

    console.show_help()
    view.draw(game)
    console.run(game)


def main() -> int:
    if "--help" in sys.argv:
        print(USAGE)
        return 0
    logging.basicConfig(level=logging.INFO)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # Bytes that are not text make an unknown command.
    try:
        play(parse_options(sys.argv[1:]))
    except ValueError as error:
        print(f"Error: {error}.\n{USAGE}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
