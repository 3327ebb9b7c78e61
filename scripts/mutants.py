"""Wrong versions of the right answers in tests/acceptance/answers, for mutate.py."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ANSWERS = Path(__file__).resolve().parents[1] / "tests/acceptance/answers"

SWAPS: dict[type[ast.AST], list[type[ast.AST]]] = {
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Add], ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or], ast.Or: [ast.And], ast.USub: [ast.UAdd],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE], ast.NotEq: [ast.Eq], ast.Lt: [ast.LtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Eq], ast.GtE: [ast.Gt, ast.Eq], ast.LtE: [ast.Lt, ast.Eq],
}
TWINS = {"row": "col", "col": "row", "rows": "cols", "cols": "rows"}

# What becomes of a number that is kept in too little room.
NARROWINGS = {
    "one digit": "({}) % 10",
    "a signed byte": "(({}) + 128) % 256 - 128",
    "a byte": "({}) % 256",
    "a short": "(({}) + 32768) % 65536 - 32768",
}
# Each has a name, a piece of the answer, what replaces that piece, and the limits to put in it.
LIMITS: dict[str, list[tuple[str, str, str, list[int]]]] = {
    "square": [
        ("no win above N = {}", "        weight =", "        if self.n > {}:\n            return 0\n"
         "        weight =", [5, 9, 64, 127, 255, 999]),
        ("no column for O above N = {}", "abs(self.cols[col])",
         "(self.cols[col] if self.n > {} else abs(self.cols[col]))", [9, 64, 255, 999]),
        ("no other diagonal above N = {}", "row + col == self.n - 1",
         "row + col == self.n - 1 and self.n <= {}", [9, 64, 255, 999]),
        ("a line is full at {} marks, as in a mask", "self.rows[row]) == self.n",
         "self.rows[row]) == min(self.n, {})", [32, 64]),
    ],
    "players": [
        ("a scan stops after {} cells", "while self.contains(", "while found < {} and self.contains(",
         [8, 63, 255, 997]),
        ("no diagonal for Z above M = {}", "if length >= self.win_length:",
         "if length >= self.win_length and not (self.turn == 0 and self.players == 4 and down * across == 1"
         " and self.win_length > {}):", [9, 64, 255]),
        ("no draw above {} cells", "if self.cursor == self.rows * self.cols:",
         "if self.cursor == self.rows * self.cols <= {}:", [127, 255, 32767, 65535]),
        ("a jump goes back at most {} moves", "range(self.cursor - moves)",
         "range(min(self.cursor - moves, {}))", [9, 64, 255, 1000, 65535]),
        ("a jump goes forward at most {} moves", "range(moves - self.cursor)",
         "range(min(moves - self.cursor, {}))", [9, 64, 255, 1000, 65535]),
        ("the scan is recursive", "        mark, found = self.board[row][col], 0\n",
         "        mark, found = self.board[row][col], 0\n"
         "        if self.contains(row + down, col + across)"
         " and self.board[row + down][col + across] == mark:\n"
         "            return 1 + self.count(row + down, col + across, down, across)\n", [0]),
        ("a jump is recursive", "        for _ in range(self.cursor - moves):\n            self.undo()\n",
         "        if self.cursor > moves:\n            self.undo()\n            self.jump(moves)\n", [0]),
    ],
    "basic": [
        ("a board comes back after {} resets", '        self.cells = ["."] * 9\n',
         '        self.games = getattr(self, "games", -1) + 1\n'
         '        self.boards = getattr(self, "boards", dict())\n'
         '        self.cells = self.boards.setdefault(self.games % {}, ["."] * 9)\n', [10, 256, 65536]),
    ],
}


@dataclass
class Mutant:
    level: str
    change: str
    source: str


def changed(node: ast.AST, **fields: Any) -> ast.AST:
    other = copy.copy(node)
    other.__dict__.update(fields)
    return other


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.AugAssign)):
        yield from (changed(node, op=op()) for op in SWAPS.get(type(node.op), []))
    if isinstance(node, ast.Compare):
        yield from (changed(node, ops=[op()]) for op in SWAPS.get(type(node.ops[0]), []))
    if isinstance(node, ast.BoolOp):
        for dropped in node.values:
            yield changed(node, values=[value for value in node.values if value is not dropped])
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (ast.Constant(node.value + step) for step in (-1, 1))
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "abs":
        yield node.args[0]
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in TWINS:
        yield changed(node, id=TWINS[node.id])
    if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load) and node.attr in TWINS:
        yield changed(node, attr=TWINS[node.attr])
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Return, ast.Delete, ast.If)) or (
            isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)):
        yield ast.Pass()


def with_replaced(tree: ast.AST, old: ast.AST, new: ast.AST) -> str:
    # deepcopy takes what its memo already holds for an object, in place of a copy.
    return ast.unparse(ast.fix_missing_locations(copy.deepcopy(tree, {id(old): new})))


def answer_for(level: str) -> str:
    return (ANSWERS / f"{level}.py").read_text()


def logic_mutants_of(level: str) -> Iterator[Mutant]:
    """Each has one operator or constant changed, or one statement dropped."""
    tree = ast.parse(answer_for(level))
    for node in ast.walk(tree):
        for new in replacements(node):
            before, after = (ast.unparse(part).splitlines()[0] for part in (node, new))
            yield Mutant(level, f"line {node.lineno}: {before} -> {after}", with_replaced(tree, node, new))


def narrowed(node: ast.AST, narrowing: str) -> Iterator[tuple[str, ast.AST]]:
    """The name of each number that `node` sets or takes, and `node` with that number narrowed."""
    if isinstance(node, ast.AugAssign):
        name = ast.unparse(node.target)
        value = ast.unparse(ast.BinOp(node.target, node.op, node.value))
        yield name, ast.parse(f"{name} = {narrowing.format(value)}").body[0]
    if isinstance(node, ast.FunctionDef) and node.name in ("__init__", "move", "jump"):
        for name in (argument.arg for argument in node.args.args[1:]):
            if name not in ("player", "players"):
                first = ast.parse(f"{name} = {narrowing.format(name)}").body[0]
                yield name, changed(node, body=[first, *node.body])


def size_mutants_of(level: str) -> Iterator[Mutant]:
    """Each is right for small numbers, and has a limit that a large game passes."""
    source = answer_for(level)
    tree = ast.parse(source)
    for node in ast.walk(tree):
        for room, narrowing in NARROWINGS.items():
            for name, new in narrowed(node, narrowing):
                yield Mutant(level, f"line {node.lineno}: {name} in {room}", with_replaced(tree, node, new))
    for change, old, replacement, limits in LIMITS[level]:
        if source.count(old) != 1:
            raise ValueError(f"{level}.py must hold {old!r} once")
        for limit in limits:
            yield Mutant(level, change.format(limit), source.replace(old, replacement.format(limit)))
