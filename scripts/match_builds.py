#!/usr/bin/env python3
"""Plays the `hard` bots of two builds of the program against each other, at equal time.

Each seeded random opening is played twice, so that each build has each seat.
"""

import argparse
import itertools
import json
import random
import subprocess
from collections import Counter
from dataclasses import dataclass
from typing import Any

OPENING_MOVES = 4
OPENING_CELLS = {
    "gomoku": [f"{row},{col}" for row, col in itertools.product(range(4, 11), repeat=2)],
    "cube": [f"{layer},{row},{col}" for layer, row, col in itertools.product(range(4), repeat=3)],
}


@dataclass(frozen=True)
class Table:
    variant: str
    think: float

    def ask(self, program: str, moves: list[str], *command: str) -> Any:
        position = ["--variant", self.variant, "--moves", " ".join(moves)]
        return json.loads(subprocess.check_output([program, *command, "--json", *position], input=b""))

    def winning_seat(self, programs: list[str], opening: list[str], seed: int) -> int | None:
        """Seats are counted from 0 here. There is none in a draw."""
        moves = list(opening)
        while not (state := self.ask(programs[0], moves, "run", "-"))["over"]:
            mover = programs[state["to_move"] - 1]
            hint = self.ask(mover, moves, "hint", "--think", str(self.think), "--seed", str(seed))
            moves.append(hint["move"])
        return None if state["winner"] is None else int(state["winner"]) - 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("opponent")
    parser.add_argument("--variant", choices=OPENING_CELLS, default="gomoku")
    parser.add_argument("--openings", type=int, default=100)
    parser.add_argument("--think", type=float, default=0.05, help="seconds for a move")
    options = parser.parse_args()

    table = Table(options.variant, options.think)
    results: Counter[str] = Counter()
    for seed in range(options.openings):
        opening = random.Random(seed).sample(OPENING_CELLS[options.variant], OPENING_MOVES)
        for seat in (0, 1):
            programs = [options.opponent, options.opponent]
            programs[seat] = options.program
            winner = table.winning_seat(programs, opening, seed)
            results["drawn" if winner is None else "won" if winner == seat else "lost"] += 1
    print(f"{options.program} won {results['won']}, drew {results['drawn']} and lost {results['lost']}")


if __name__ == "__main__":
    main()
