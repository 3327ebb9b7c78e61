"""Each step of the interview answer can be played."""

import os
import subprocess
import unittest
from pathlib import Path

from program import EMULATOR, ROOT

STEPS = [Path(os.environ.get(f"STEP_{number}", ROOT / "build/examples" / name)) for number, name in
         enumerate(["01_basic", "02_strategies", "interview/complete/interview_game"], start=1)]
X_WINS = "0 0\n1 0\n0 1\n1 1\n0 2\n"


def play(step, typed, *args):
    return subprocess.run([*EMULATOR, step, *args], input=typed, capture_output=True, text=True, timeout=60)


class InterviewTest(unittest.TestCase):
    def test_each_step_explains_refusals_and_survives_typos_and_the_end_of_input(self):
        typed = "oops\n\n1\n1 1 1\n99999999999 0\n3 0\n0 0\n" + X_WINS + "2 2\nreset"
        for step in STEPS:
            for line_end in ("\n", "\r\n"):
                with self.subTest(step=step.name, line_end=line_end):
                    done = play(step, typed.replace("\n", line_end) + line_end)
                    self.assertEqual(done.returncode, 0)
                    self.assertRegex(done.stdout, r"(?s)off the board.*occupied.*Winner: X.*game is over")
                    self.assertTrue(done.stdout.endswith(" . . .\n" * 3 + "X to move\n"))

    def test_the_later_steps_take_a_size_and_a_win_length(self):
        for step in STEPS[1:]:
            with self.subTest(step.name):
                self.assertIn("Winner: X", play(step, X_WINS, "5", "3").stdout)
                self.assertNotIn("Winner", play(step, X_WINS, "4", "4").stdout)
                for args in (["3", "4"], ["3x", "3"], ["1000000", "3"]):
                    self.assertIn("Usage", play(step, "", *args).stderr)

    def test_the_bot_replies_and_undo_takes_back_both_moves(self):
        screen = play(STEPS[2], "1 1\nundo\n", "bot").stdout
        self.assertIn(" O . .\n . X .\n", screen)
        self.assertTrue(screen.endswith(" . . .\n" * 3 + "X to move\n"))

    def test_the_complete_answer_stays_short(self):
        sources = (ROOT / "examples/interview/complete/src").iterdir()
        self.assertLessEqual(sum(len(file.read_text().splitlines()) for file in sources), 450)
