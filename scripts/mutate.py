#!/usr/bin/env python3
"""Measures the judge: it must fail every mutant of a right answer that is really wrong.

A mutant counts as really wrong if it differs from the original on a game that the judge never sees.
"""

import argparse
import contextlib
import io
import os
import random
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

from mutants import Mutant, answer_for, logic_mutants_of, size_mutants_of
from unseen_games import unseen_games

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = os.environ.get("TICTACTOE", str(ROOT / "build/tictactoe"))
LEVELS = ("basic", "square", "players")
SECONDS_FOR_A_GAME = 5  # A mutant may never end.


@cache
def glue_for(level: str) -> str:
    starter = subprocess.check_output([PROGRAM, "judge", "--level", level, "--starter", "python"], text=True)
    return "\nimport sys\n" + starter[starter.index("# The rest reads and prints"):]


@cache
def games_for(level: str) -> list[str]:
    return list(unseen_games(level))


def outputs_of(level: str, source: str) -> Iterator[str]:
    code = compile(source + glue_for(level), "answer", "exec")
    for game in games_for(level):
        sys.stdin = io.StringIO(game)
        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(code, {"__name__": "__main__"})
        yield output.getvalue()


@cache
def right_outputs(level: str) -> list[str]:
    return list(outputs_of(level, answer_for(level)))


def is_really_wrong(mutant: Mutant) -> bool:
    right = right_outputs(mutant.level)
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_GAME)
    try:
        for got, wanted in zip(outputs_of(mutant.level, mutant.source), right):
            signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_GAME)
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


def count_survivors(title: str, mutants: list[Mutant], pool: ProcessPoolExecutor) -> int:
    verdicts = list(pool.map(verdict_on, mutants))
    for mutant, verdict in zip(mutants, verdicts):
        if verdict == "survived":
            print(f"{mutant.level}.py: {mutant.change}: survived")
    counts = ", ".join(f"{verdicts.count(kind)} {kind}" for kind in ("harmless", "caught", "survived"))
    print(f"{title}: {len(mutants)} mutants, {counts}", flush=True)
    return verdicts.count("survived")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, help="how many of each kind, for each answer (default: all)")
    sample: int | None = parser.parse_args().sample

    survivors = 0
    with ProcessPoolExecutor() as pool:
        for level in LEVELS:
            if not passes_the_judge(level, answer_for(level)):
                sys.exit(f"the judge fails the right answer for {level}")
            for kind, mutants_of in (("logic", logic_mutants_of), ("size", size_mutants_of)):
                mutants = list(mutants_of(level))
                mutants = random.Random(1).sample(mutants, sample or len(mutants))
                survivors += count_survivors(f"{level}, {kind}", mutants, pool)
    return 1 if survivors else 0


if __name__ == "__main__":
    sys.exit(main())
