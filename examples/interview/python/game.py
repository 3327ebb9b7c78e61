"""The game, and the interfaces that it talks to."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from board import Board, Coord, Mark, Move
from move_history import MoveHistory
from strategies import WinningStrategy


class GameStatus(Enum):
    IN_PROGRESS = auto()
    WON = auto()
    DRAWN = auto()


class MoveResult(Enum):
    """The answer to a command. Anything but ACCEPTED is a refusal, and changed nothing."""

    ACCEPTED = auto()
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    OFF_BOARD = auto()
    OCCUPIED = auto()
    NOT_ALLOWED = auto()  # A MoveRule forbids it.
    NO_SUCH_MOVE = auto()  # An undo, a redo or a jump has nowhere to go.


class GameEvent(Enum):
    PLAYED = auto()
    UNDONE = auto()
    REDONE = auto()
    JUMPED = auto()
    RESET = auto()
    REPLACED = auto()


class GameObserver(Protocol):
    """Hears of each accepted command, so that Game need know nothing of screens, logs or scores.

    Observers are called after the change, in the order that they subscribed. They only look.
    """

    def on_event(self, game: Game, event: GameEvent) -> None: ...


class MoveRule(Protocol):
    """One more rule, such as gravity. It keeps no state of its own."""

    def allows(self, board: Board, history: MoveHistory, move: Move) -> bool:
        """Whether `move` may be played next. Its cell is on the board, and is empty."""


class Player(ABC):
    """A person or a bot. A player proposes a move, and Game decides whether it is legal."""

    def __init__(self, name: str, mark: Mark) -> None:
        if mark in (Mark.NONE, Mark.BLOCKED):
            raise ValueError("a player needs a mark")
        self.name = name
        self.mark = mark

    @abstractmethod
    def choose_move(self, game: Game) -> Move | None:
        """It is this player's turn. Returns None if they do not want to move now."""

    def on_refused(self, reason: MoveResult) -> None:
        """The player will be asked again. The default raises, or a bot would repeat its mistake for ever."""
        raise RuntimeError(f"{self.name} chose an illegal move: {reason.name}")


class Game:
    """Validates each move, records it and notifies the observers. It reads and prints nothing.

    A refused command changes nothing, not even the turn, and reaches no observer.
    """

    def __init__(self, board: Board, players: Sequence[Player], strategy: WinningStrategy,
                 rules: Sequence[MoveRule] = ()) -> None:
        """The players move in the order given. Raises ValueError if the parts do not fit."""
        if board.mark_count > 0:
            raise ValueError("the board must be empty")
        marks = {player.mark for player in players}
        if len(marks) < 2 or len(marks) < len(players):
            raise ValueError("a game needs two or more players, with different marks")

        self._board = board.copy()
        self._players = tuple(players)
        self._strategy = strategy.clone()  # Its sums are this game's alone, whoever else was given it.
        self._rules = tuple(rules)
        self._history = MoveHistory()
        self._observers: list[GameObserver] = []
        self._strategy.start(self._board)

    def subscribe(self, observer: GameObserver) -> None:
        self._observers.append(observer)

    def unsubscribe(self, observer: GameObserver) -> None:
        if observer in self._observers:
            self._observers.remove(observer)

    # Commands.

    def play(self, coord: Coord, mark: Mark | None = None) -> MoveResult:
        """Plays for whoever's turn it is. A move from another device should name its player's `mark`."""
        if self.status is not GameStatus.IN_PROGRESS:
            return MoveResult.GAME_OVER
        move = Move(self.current_player.mark, coord)
        if mark is not None and mark != move.mark:
            return MoveResult.NOT_YOUR_TURN
        result = self._check_cell(move)
        if result is not MoveResult.ACCEPTED:
            return result

        self._place(move)
        self._history.record(move)
        self._notify(GameEvent.PLAYED)
        return MoveResult.ACCEPTED

    def undo(self) -> MoveResult:
        return self._go_to(self._history.cursor - 1, GameEvent.UNDONE)

    def redo(self) -> MoveResult:
        return self._go_to(self._history.cursor + 1, GameEvent.REDONE)

    def jump_to(self, move_count: int) -> MoveResult:
        return self._go_to(move_count, GameEvent.JUMPED)

    def reset(self) -> None:
        self._board.clear()
        self._strategy.start(self._board)
        self._history.clear()
        self._notify(GameEvent.RESET)

    def replace_with(self, other: Game) -> None:
        """Goes on with a copy of another game, such as one that was loaded or has another size.

        This game's observers stay, and hear of it.
        """
        self._board = other._board.copy()
        self._players = other._players
        self._strategy = other._strategy.clone()
        self._rules = other._rules
        self._history = other._history.copy()
        self._notify(GameEvent.REPLACED)

    # Queries.

    @property
    def board(self) -> Board:
        """A copy, so that only Game changes its board."""
        return self._board.copy()

    @property
    def history(self) -> MoveHistory:
        """A copy too."""
        return self._history.copy()

    @property
    def players(self) -> tuple[Player, ...]:
        return self._players

    @property
    def current_player(self) -> Player:
        return self._players[self._history.cursor % len(self._players)]

    def player_with(self, mark: Mark) -> Player:
        """Raises KeyError if nobody here has that mark."""
        return {player.mark: player for player in self._players}[mark]

    @property
    def status(self) -> GameStatus:
        """Worked out and not stored, so that an undo cannot leave it stale."""
        if self.winner is not None:  # First: a win on the last cell is no draw.
            return GameStatus.WON

        # Only under a rule must the cells be tried, so an ordinary move with sums still costs O(1).
        is_stuck = not self.legal_moves() if self._rules else self._board.is_full()
        return GameStatus.DRAWN if is_stuck else GameStatus.IN_PROGRESS

    @property
    def winner(self) -> Player | None:
        """Play stops at the first line, so only the last move can have made one."""
        last = self._history.last_move
        if last is None or not self._strategy.completes_line(self._board, last.coord):
            return None
        return self.player_with(last.mark)

    def winning_cells(self) -> set[Coord]:
        last = self._history.last_move
        if last is None or self.winner is None:
            return set()
        return self._strategy.winning_cells(self._board, last.coord)

    # Queries for a player who looks ahead.

    def legal_moves(self) -> list[Move]:
        """What the current player may play, row by row. A finished game has no legal moves."""
        if self.winner is not None:
            return []
        moves = [Move(self.current_player.mark, coord) for coord in self._board]
        return [move for move in moves if self._check_cell(move) is MoveResult.ACCEPTED]

    def trial_copy(self) -> Game:
        """A new game with the same moves, to play and undo on. It has no observers, so nobody hears."""
        empty_board = self._board.copy()
        empty_board.clear()
        trial = Game(empty_board, self._players, self._strategy, self._rules)
        trial.replace_with(self)
        return trial

    def _check_cell(self, move: Move) -> MoveResult:
        if move.coord not in self._board:
            return MoveResult.OFF_BOARD
        if not self._board.is_empty(move.coord):
            return MoveResult.OCCUPIED
        for rule in self._rules:
            if not rule.allows(self._board, self._history, move):
                return MoveResult.NOT_ALLOWED
        return MoveResult.ACCEPTED

    def _go_to(self, move_count: int, event: GameEvent) -> MoveResult:
        if not 0 <= move_count <= len(self._history):
            return MoveResult.NO_SUCH_MOVE
        while self._history.cursor > move_count:
            self._remove(self._history.undo())
        while self._history.cursor < move_count:
            self._place(self._history.redo())
        self._notify(event)
        return MoveResult.ACCEPTED

    def _place(self, move: Move) -> None:
        self._board[move.coord] = move.mark
        self._strategy.on_placed(move.coord, move.mark)

    def _remove(self, move: Move) -> None:
        self._board[move.coord] = Mark.NONE
        self._strategy.on_removed(move.coord, move.mark)

    def _notify(self, event: GameEvent) -> None:
        for observer in tuple(self._observers):  # A callback may unsubscribe.
            observer.on_event(self, event)
