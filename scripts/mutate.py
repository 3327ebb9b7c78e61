#!/usr/bin/env python3
"""Measures the judge: it must fail every mutant of a right answer that is really wrong.

A mutant has one operator or constant changed, or one statement dropped. It counts as really wrong if
it differs from the original on any of some thousand random games, which the judge never sees.
"""

import argparse
import ast
import contextlib
import copy
import io
import os
import random
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = os.environ.get("TICTACTOE", str(ROOT / "build/tictactoe"))
LEVELS = ("basic", "square", "players")
GAMES = 4000

SWAPS: dict[type[ast.AST], list[type[ast.AST]]] = {
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Add], ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or], ast.Or: [ast.And], ast.USub: [ast.UAdd],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE], ast.NotEq: [ast.Eq], ast.Lt: [ast.LtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Eq], ast.GtE: [ast.Gt, ast.Eq], ast.LtE: [ast.Lt, ast.Eq],
}
TWINS = {"row": "col", "col": "row", "rows": "cols", "cols": "rows"}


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
    return (ROOT / f"tests/acceptance/answers/{level}.py").read_text()


@cache
def glue_for(level: str) -> str:
    starter = subprocess.check_output([PROGRAM, "judge", "--level", level, "--starter", "python"], text=True)
    return "\nimport sys\n" + starter[starter.index("# The rest reads and prints"):]


def mutants_of(level: str) -> Iterator[Mutant]:
    tree = ast.parse(answer_for(level))
    for node in ast.walk(tree):
        for new in replacements(node):
            before, after = (ast.unparse(part).splitlines()[0] for part in (node, new))
            yield Mutant(level, f"line {node.lineno}: {before} -> {after}", with_replaced(tree, node, new))


def random_game(level: str, dice: random.Random) -> str:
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


def outputs_of(level: str, source: str) -> Iterator[str]:
    code = compile(source + glue_for(level), "answer", "exec")
    dice = random.Random(1)
    for _ in range(GAMES):
        sys.stdin = io.StringIO(random_game(level, dice))
        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(code, {"__name__": "__main__"})
        yield output.getvalue()


@cache
def right_outputs(level: str) -> list[str]:
    return list(outputs_of(level, answer_for(level)))


def is_really_wrong(mutant: Mutant) -> bool:
    right = right_outputs(mutant.level)
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 1)  # A game may never end.
    try:
        for got, wanted in zip(outputs_of(mutant.level, mutant.source), right):
            signal.setitimer(signal.ITIMER_VIRTUAL, 1)
            if got != wanted:
                return True
        return False
    except (Exception, KeyboardInterrupt):
        return True
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def passes_the_judge(level: str, source: str) -> bool:
    with tempfile.NamedTemporaryFile("w", suffix=".py") as file:
        file.write(source + glue_for(level))
        file.flush()
        done = subprocess.run([PROGRAM, "judge", "--level", level, "--", sys.executable, "-S", file.name],
                              capture_output=True, text=True)
    if done.returncode not in (0, 1):
        raise RuntimeError(done.stderr)
    return done.returncode == 0


def verdict_on(mutant: Mutant) -> str:
    if not is_really_wrong(mutant):
        return "harmless"
    return "survived" if passes_the_judge(mutant.level, mutant.source) else "caught"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, help="how many mutants of each answer (default: all)")
    sample: int | None = parser.parse_args().sample

    survivors = 0
    for level in LEVELS:
        if not passes_the_judge(level, answer_for(level)):
            sys.exit(f"the judge fails the right answer for {level}")
        mutants = list(mutants_of(level))
        mutants = random.Random(1).sample(mutants, sample or len(mutants))
        with ProcessPoolExecutor() as pool:
            verdicts = list(pool.map(verdict_on, mutants))
        for mutant, verdict in zip(mutants, verdicts):
            if verdict == "survived":
                print(f"{level}.py {mutant.change} survived")
        survivors += verdicts.count("survived")
        counts = ", ".join(f"{verdicts.count(kind)} {kind}" for kind in ("harmless", "caught", "survived"))
        print(f"{level}: {len(mutants)} mutants, {counts}", flush=True)
    return 1 if survivors else 0


if __name__ == "__main__":
    sys.exit(main())
