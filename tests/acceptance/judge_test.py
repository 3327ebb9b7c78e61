"""The judge against a real program with planted mistakes."""

import os
import signal
import subprocess
import sys

from program import PROGRAM, ROOT, ProgramTest

SOLUTION = [sys.executable, "-S", str(ROOT / "tests/acceptance/solution.py")]

# Each mistake, the lowest level that must catch it, and words from the advice.
MISTAKES = [
    ("last-cell", "basic", "last cell"), ("plays-on", "basic", "game is over"),
    ("passes-turn", "basic", "passes the turn"), ("stale-reset", "basic", "reset"),
    ("one-way", "basic", "both directions"), ("wraps", "basic", "edge"),
    ("long-diagonals", "board", "diagonal"), ("swapped", "board", "swap"),
    ("whole-row", "board", "whole row"), ("exact", "board", "longer than M"),
    ("undone-count", "history", "Undone marks"), ("keeps-later", "history", "later moves"),
    ("short-side", "board", "shorter side"), ("keeps-first", "history", "empty board"),
    ("final-draw", "history", "finished game"), ("final-win", "history", "finished game"),
    ("two-seats", "players", "two seats"),
]


class JudgeTest(ProgramTest):
    def test_the_right_solution_passes_the_top_level(self):
        answer = self.answer("judge", "--level", "players", "--timeout", "60", "--", *SOLUTION)
        self.assertTrue(answer["passed"])
        self.assertEqual(len(answer["large_cases"]), 2)

    def test_each_mistake_is_caught_with_a_short_input_that_can_be_fed_back(self):
        for mistake, level, advice in MISTAKES:
            with self.subTest(mistake):
                answer = self.answer("judge", "--level", level, "--", *SOLUTION, mistake, status=1)
                self.assertIn(advice, answer["advice"])
                self.assertLess(len(answer["input"].splitlines()), 20)
                for command, key in ((SOLUTION, "expected"), (SOLUTION + [mistake], "actual")):
                    output = subprocess.check_output(command, input=answer["input"], text=True)
                    self.assertEqual(output, answer[key])

    def test_the_example_of_each_statement_is_right(self):
        for level in ("basic", "board", "history", "players"):
            statement = self.call("judge", "--describe", "--level", level).stdout
            given, wanted = statement.split("Example input:\n\n")[1].split("\nIts output:\n\n")
            self.assertEqual(subprocess.check_output(SOLUTION, input=given, text=True), wanted)

    def test_a_missing_program_is_named(self):
        self.assertIn("./absent", self.call("judge", "--", "./absent", status=2).stderr)

    def test_ctrl_c_leaves_no_child_behind(self):
        note = self.folder / "id"
        with subprocess.Popen([PROGRAM, "judge", "--", "sh", "-c", "sleep 600 & echo $! >id; wait"],
                              cwd=self.folder) as judge:
            self.wait_until(lambda: note.exists() and note.read_text())
            judge.send_signal(signal.SIGINT)
            self.assertEqual(judge.wait(), 130)
        self.assertRaises(ProcessLookupError, os.kill, int(note.read_text()), 0)
