"""Random games that the judge never sees. They show whether a mutant is really wrong."""

import random
from collections.abc import Iterator

SMALL_GAMES = 4000
SIDES = (11, 40, 100, 200, 500, 1000)
COUNTS = (11, 100, 256, 3000, 65536, 90000)

Cell = tuple[int, int]


def small_game(level: str, dice: random.Random) -> str:
    rows = cols = win = 3 if level == "basic" else dice.randint(2, 6)
    if level == "players":
        cols = dice.randint(2, 7)
        win = dice.randint(2, min(5, max(rows, cols)))
    lines = [f"{rows} {cols} {win} {dice.randint(2, 4) if level == 'players' else 2}"]
    for _ in range(dice.randint(0, 3 * rows * cols)):
        margin = int(dice.random() < 0.1)
        lines.append(f"{dice.randrange(-margin, rows + margin)} {dice.randrange(-margin, cols + margin)}")
        if dice.random() < 0.02:
            lines.append("RESET")
        while level == "players" and dice.random() < 0.15:
            lines.append(dice.choice(["UNDO", "UNDO", "REDO", f"JUMP {dice.randint(-2, len(lines))}"]))
    return "\n".join(lines) + "\n"


def moves_on(cells: list[Cell]) -> list[str]:
    return [f"{row} {col}" for row, col in cells]


def long_line(level: str, side: int, step: Cell, dice: random.Random) -> list[str]:
    """One seat fills a line, and the others play anywhere else."""
    win = side if level == "square" else dice.choice([side, side - 1])
    seats = 2 if level == "square" else dice.choice([2, 3, 4, 4])
    start = (side - win, side - 1 if step[1] < 0 else side - win)
    line = [(start[0] + index * step[0], start[1] + index * step[1]) for index in range(win)]
    taken = set(line)
    body = line[:-1]
    dice.shuffle(body)

    winner = dice.choice([seats - 1, dice.randrange(seats)])
    cells: list[Cell] = []
    for wanted in [*body, line[-1]]:
        while len(cells) % seats != winner:
            spare = (dice.randrange(side), dice.randrange(side))
            if spare not in taken:
                taken.add(spare)
                cells.append(spare)
        cells.append(wanted)
    return [f"{side} {side} {win} {seats}", *moves_on(cells)]


def full_board(level: str, count: int, dice: random.Random) -> list[str]:
    """Every cell of a board with about `count` cells. At the level players, with far jumps too."""
    side = int(count ** 0.5) + 1
    cells = [(row, col) for row in range(side) for col in range(side)]
    dice.shuffle(cells)
    lines = [f"{side} {side} {side} {3 if level == 'players' else 2}", *moves_on(cells)]
    if level == "players":
        lines += dice.choice([[], ["JUMP 3"], ["JUMP 0", f"JUMP {len(cells) - 2}"]])
    return lines


def large_games(level: str, dice: random.Random) -> Iterator[list[str]]:
    for count in COUNTS:
        yield ["3 3 3 2", "1 1", *["RESET"] * count, f"{count} 0", "2 2"]
    if level == "basic":
        return
    for count in COUNTS:
        for _ in range(4 if level == "players" else 1):
            yield full_board(level, count, dice)
    for side in SIDES:
        for step in ((0, 1), (1, 0), (1, 1), (1, -1)):
            for _ in range(2):
                yield long_line(level, side, step, dice)


def unseen_games(level: str) -> Iterator[str]:
    dice = random.Random(1)
    for _ in range(SMALL_GAMES):
        yield small_game(level, dice)
    for lines in large_games(level, dice):
        yield "\n".join(lines) + "\n"
