from __future__ import annotations

from board import Move


class MoveHistory:
    """The moves of one game, and a cursor that says how many of them are on the board.

    Moves after the cursor can be redone until a new move replaces them.
    """

    def __init__(self) -> None:
        self._moves: list[Move] = []
        self._cursor = 0

    def __len__(self) -> int:
        return len(self._moves)

    @property
    def cursor(self) -> int:
        return self._cursor

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move, the undone ones too."""
        return tuple(self._moves)

    @property
    def last_move(self) -> Move | None:
        """The move just before the cursor."""
        return self._moves[self._cursor - 1] if self._cursor > 0 else None

    def record(self, move: Move) -> None:
        """Adds `move` at the cursor, and drops the undone moves."""
        del self._moves[self._cursor:]
        self._moves.append(move)
        self._cursor += 1

    def undo(self) -> Move:
        """Steps back over one move, and returns it."""
        if self._cursor == 0:
            raise IndexError("there is no move to undo")
        self._cursor -= 1
        return self._moves[self._cursor]

    def redo(self) -> Move:
        """Steps forward over one move, and returns it."""
        move = self._moves[self._cursor]
        self._cursor += 1
        return move

    def clear(self) -> None:
        self._moves.clear()
        self._cursor = 0

    def copy(self) -> MoveHistory:
        other = MoveHistory()
        other._moves = self._moves.copy()
        other._cursor = self._cursor
        return other
