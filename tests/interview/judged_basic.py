"""Step 1 in Python, with the judge in place of its console."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples/interview/python"))

from basic import Coord, Game, GameStatus, Mark, Player  # noqa: E402

size = int(input().split()[0])
game = Game(size, [Player("X", Mark.X), Player("O", Mark.O)])

for words in map(str.split, sys.stdin):
    if words[0] == "RESET":
        game.reset()
    else:
        game.play(Coord(int(words[0]), int(words[1])))

for row in range(size):
    print("".join(game.mark_at(Coord(row, col)).value for col in range(size)))
if game.winner is not None:
    print("Winner:", game.winner.name)
else:
    print("Draw" if game.status is GameStatus.DRAWN else "In Progress")
