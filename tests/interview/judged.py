"""The Python answer, with the judge in place of its console."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples/interview/python"))

from board import Board, Coord, Mark  # noqa: E402
from game import Game, GameStatus  # noqa: E402
from players import WinOrBlockBot  # noqa: E402
from strategies import LineScanStrategy, SumArrayStrategy  # noqa: E402

rows, cols, win_length, seats = map(int, input().split())
strategy = SumArrayStrategy() if rows == cols == win_length else LineScanStrategy(win_length)
game = Game(Board(rows, cols), [WinOrBlockBot(name, Mark(name)) for name in "XOYZ"[:seats]], strategy)

for words in map(str.split, sys.stdin):
    if words[0] == "RESET":
        game.reset()
    elif words[0] == "UNDO":
        game.undo()
    elif words[0] == "REDO":
        game.redo()
    elif words[0] == "JUMP":
        game.jump_to(int(words[1]))
    else:
        game.play(Coord(int(words[0]), int(words[1])))

# Only a cell that has been played is looked up, since a board may have a million.
picture = [["."] * cols for _ in range(rows)]
board = game.board
for move in game.history.moves:
    picture[move.coord.row][move.coord.col] = board[move.coord].value
for line in picture:
    print("".join(line))
if game.winner is not None:
    print("Winner:", game.winner.name)
else:
    print("Draw" if game.status is GameStatus.DRAWN else "In Progress")
