"""Step 1, the 45-minute answer: 3x3, whose turn it is, a win, a draw and a reset.

It stands alone, and pastes into an online editor as it is: python3 basic.py
"""

from __future__ import annotations

import io
import re
import sys
from dataclasses import dataclass
from enum import Enum, auto


class Mark(Enum):
    NONE = "."
    X = "X"
    O = "O"  # noqa: E741 (the letter is the mark's name)


class GameStatus(Enum):
    IN_PROGRESS = auto()
    WON = auto()
    DRAWN = auto()


class MoveResult(Enum):
    ACCEPTED = auto()
    GAME_OVER = auto()
    OFF_BOARD = auto()
    OCCUPIED = auto()


@dataclass(frozen=True)
class Coord:
    """A row and a column, counted from 0. It also serves as a step, such as (0, 1) for "to the right"."""

    row: int
    col: int

    def __add__(self, step: Coord) -> Coord:
        return Coord(self.row + step.row, self.col + step.col)


class Board:
    """Stores the marks. It knows no rules."""

    def __init__(self, rows: int, cols: int) -> None:
        if rows < 1 or cols < 1:
            raise ValueError("a board needs a row and a column")
        self.rows = rows
        self.cols = cols
        self._marks: dict[Coord, Mark] = {}

    @property
    def mark_count(self) -> int:
        return len(self._marks)

    def is_full(self) -> bool:
        return self.mark_count == self.rows * self.cols

    def contains(self, coord: Coord) -> bool:
        return 0 <= coord.row < self.rows and 0 <= coord.col < self.cols

    def at(self, coord: Coord) -> Mark:
        return self._marks.get(coord, Mark.NONE)

    def is_empty(self, coord: Coord) -> bool:
        return coord not in self._marks

    def place(self, coord: Coord, mark: Mark) -> None:
        self._marks[coord] = mark

    def clear(self) -> None:
        self._marks.clear()


@dataclass(frozen=True)
class Player:
    name: str
    mark: Mark

    def __post_init__(self) -> None:
        if self.mark == Mark.NONE:
            raise ValueError("a player needs a mark")


class Game:
    """The rules: whose turn it is, which moves are legal, and when the game ends. It prints nothing."""

    def __init__(self, size: int, players: list[Player]) -> None:
        if len(players) != 2 or players[0].mark == players[1].mark:
            raise ValueError("a game needs two players with different marks")
        self._board = Board(size, size)
        self._status = GameStatus.IN_PROGRESS
        self._players = tuple(players)

    def play(self, coord: Coord) -> MoveResult:
        """A refused move changes nothing, not even the turn."""
        if self._status != GameStatus.IN_PROGRESS:
            return MoveResult.GAME_OVER
        if not self._board.contains(coord):
            return MoveResult.OFF_BOARD
        if not self._board.is_empty(coord):
            return MoveResult.OCCUPIED

        self._board.place(coord, self.current_player.mark)
        if self._completes_line(coord):  # First: a win on the last cell is no draw.
            self._status = GameStatus.WON
        elif self._board.is_full():
            self._status = GameStatus.DRAWN
        return MoveResult.ACCEPTED

    def reset(self) -> None:
        self._board.clear()
        self._status = GameStatus.IN_PROGRESS

    def mark_at(self, coord: Coord) -> Mark:
        """Callers get marks and never the board, so that only `play` can place one."""
        return self._board.at(coord)

    @property
    def size(self) -> int:
        return self._board.rows

    @property
    def status(self) -> GameStatus:
        return self._status

    @property
    def current_player(self) -> Player:
        """The turn follows from the number of marks, so it cannot get out of step with the board."""
        return self._player_of_move(self._board.mark_count)

    @property
    def winner(self) -> Player | None:
        """None unless the game is won. Only the player who moved last can have won."""
        if self._status != GameStatus.WON:
            return None
        return self._player_of_move(self._board.mark_count - 1)

    def _player_of_move(self, index: int) -> Player:
        return self._players[index % len(self._players)]

    def _completes_line(self, coord: Coord) -> bool:
        """A new line can only be the last move's row, its column, or a diagonal."""
        mark = self._board.at(coord)
        fills_row = self._is_line(Coord(coord.row, 0), Coord(0, 1), mark)
        fills_column = self._is_line(Coord(0, coord.col), Coord(1, 0), mark)
        fills_diagonal = self._is_line(Coord(0, 0), Coord(1, 1), mark)
        fills_anti_diagonal = self._is_line(Coord(0, self._board.cols - 1), Coord(1, -1), mark)
        return fills_row or fills_column or fills_diagonal or fills_anti_diagonal

    def _is_line(self, start: Coord, step: Coord, mark: Mark) -> bool:
        """Whether every cell from `start` to the edge holds `mark`."""
        coord = start
        while self._board.contains(coord):
            if self._board.at(coord) != mark:
                return False
            coord += step
        return True


# The console. All the words that a player reads are from here on.

HELP = "Type ROW COL, counting from 0, such as 1 2. Or type reset or quit."
REFUSALS = {
    MoveResult.GAME_OVER: "The game is over. Type reset or quit.",
    MoveResult.OFF_BOARD: "That cell is off the board.",
    MoveResult.OCCUPIED: "That cell is occupied.",
}
NUMBER = r"([-+]?[0-9]{1,9})"


def draw(game: Game) -> None:
    for row in range(game.size):
        symbols = [game.mark_at(Coord(row, col)).value for col in range(game.size)]
        print("", *symbols)
    if game.winner is not None:
        print(f"Winner: {game.winner.name}")
    elif game.status == GameStatus.DRAWN:
        print("Draw")
    else:
        print(f"{game.current_player.name} to move")


def play_on_console(game: Game) -> None:
    print(HELP)
    draw(game)
    for line in sys.stdin:
        command = line.replace(",", " ").strip().lower()
        if command in ("quit", "exit"):
            return
        if command == "reset":
            game.reset()
        elif numbers := re.fullmatch(rf"{NUMBER}\s+{NUMBER}", command):
            result = game.play(Coord(int(numbers[1]), int(numbers[2])))
            if result != MoveResult.ACCEPTED:
                print(REFUSALS[result])
        else:
            print(f"That is not a command. {HELP}")
        draw(game)


def main() -> int:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # Bytes that are not text make an unknown command.
    try:
        play_on_console(Game(3, [Player("X", Mark.X), Player("O", Mark.O)]))
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
