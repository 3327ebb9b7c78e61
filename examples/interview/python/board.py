"""The board, and the values that describe a move."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple


class Mark(str, Enum):
    """What a cell holds. Each player has a mark of their own, so it also says who moved."""

    NONE = "."
    X = "X"
    O = "O"  # noqa: E741 (the letter is the mark's name)
    Y = "Y"
    Z = "Z"


class Coord(NamedTuple):
    """A row and a column, counted from 0. It also serves as a step, such as (0, 1) for "to the right"."""

    row: int
    col: int

    def moved(self, step: Coord) -> Coord:
        return Coord(self.row + step.row, self.col + step.col)


class Move(NamedTuple):
    mark: Mark
    coord: Coord


class Board:
    """Stores the marks. It knows no rules. Use it as `board[coord]` and `coord in board`."""

    def __init__(self, rows: int, cols: int) -> None:
        if rows < 1 or cols < 1:
            raise ValueError("a board needs a row and a column")
        self.rows = rows
        self.cols = cols
        self._marks: dict[Coord, Mark] = {}

    def __contains__(self, coord: Coord) -> bool:
        return 0 <= coord.row < self.rows and 0 <= coord.col < self.cols

    def __getitem__(self, coord: Coord) -> Mark:
        return self._marks.get(coord, Mark.NONE)

    def __setitem__(self, coord: Coord, mark: Mark) -> None:
        if mark is Mark.NONE:
            self._marks.pop(coord, None)
        else:
            self._marks[coord] = mark

    @property
    def mark_count(self) -> int:
        return len(self._marks)

    def is_empty(self, coord: Coord) -> bool:
        return coord not in self._marks

    def is_full(self) -> bool:
        return self.mark_count == self.rows * self.cols

    def all_cells(self) -> Iterator[Coord]:
        """Every cell, row by row."""
        for row in range(self.rows):
            for col in range(self.cols):
                yield Coord(row, col)

    def clear(self) -> None:
        self._marks.clear()

    def copy(self) -> Board:
        other = Board(self.rows, self.cols)
        other._marks = self._marks.copy()
        return other
