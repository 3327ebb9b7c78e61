"""Steps 1 and 3 of the interview answer can be played. machine_coding_test.py has step 2."""

import os
import subprocess
import unittest
from pathlib import Path

from program import EMULATOR, ROOT

STEPS = [Path(os.environ.get(f"STEP_{number}", ROOT / "build/examples" / name)) for number, name in
         enumerate(["01_basic", "02_machine_coding", "interview/complete/interview_game"], start=1)]
FOR_PEOPLE = [STEPS[0], STEPS[2]]
X_WINS = "0 0\n1 0\n0 1\n1 1\n0 2\n"


def play(step, typed, *args):
    return subprocess.run([*EMULATOR, step, *args], input=typed, capture_output=True, text=True, timeout=60)


class InterviewTest(unittest.TestCase):
    def test_each_step_explains_refusals_and_survives_typos_and_the_end_of_input(self):
        typed = "oops\n\n1\n1 1 1\n99999999999 0\n3 0\n0 0\n" + X_WINS + "2 2\nreset"
        for step in FOR_PEOPLE:
            for line_end in ("\n", "\r\n"):
                with self.subTest(step=step.name, line_end=line_end):
                    done = play(step, typed.replace("\n", line_end) + line_end)
                    self.assertEqual(done.returncode, 0)
                    self.assertRegex(done.stdout, r"(?s)off the board.*occupied.*Winner: X.*game is over")
                    self.assertRegex(done.stdout, r"(\d? \. \. \.\n){3}X to move\n$")

    def test_step_3_takes_a_size_and_a_win_length(self):
        self.assertIn("Winner: X", play(STEPS[2], X_WINS, "5", "3").stdout)
        self.assertNotIn("Winner", play(STEPS[2], X_WINS, "4", "4").stdout)

    def test_the_later_steps_refuse_a_wrong_size(self):
        for step in STEPS[1:]:
            for args in (["3", "4"], ["3x", "3"], ["1000000", "3"]):
                with self.subTest(step=step.name, args=args):
                    self.assertIn("Usage", play(step, "", *args).stderr)

    def test_the_bot_replies_and_undo_takes_back_both_moves(self):
        screen = play(STEPS[2], "1 1\nundo\n", "bot").stdout
        self.assertIn("0 O . .\n1 . X .\n", screen)
        self.assertTrue(screen.endswith("  0 1 2\n0 . . .\n1 . . .\n2 . . .\nX to move\n"))

    def test_quit_and_exit_leave_each_step(self):
        for step in FOR_PEOPLE:
            for word in ("quit", "exit", "QUIT", "Exit"):
                with self.subTest(step=step.name, word=word):
                    done = play(step, f"{word}\n1 1\n")
                    self.assertEqual(done.returncode, 0)
                    self.assertNotIn("O to move", done.stdout)

    def test_reset_may_have_capital_letters(self):
        for step in FOR_PEOPLE:
            with self.subTest(step=step.name):
                self.assertEqual(play(step, "1 1\nReset\n").stdout, play(step, "1 1\nreset\n").stdout)

    def test_the_bot_blocks_with_either_strategy(self):
        for size in ("3", "4"):
            with self.subTest(size=size):
                self.assertIn(" X X O", play(STEPS[2], "1 0\n1 1\n", size, "3", "bot").stdout)

    def test_a_bot_in_the_first_seat_opens(self):
        self.assertTrue(play(STEPS[2], "", "bot", "human").stdout.endswith("O to move\n"))

    def test_a_row_of_two_different_marks_wins_for_nobody(self):
        screen = play(STEPS[2], "0 0\n1 0\n1 1\n2 2\n1 2\n", "human", "human", "human").stdout
        self.assertTrue(screen.endswith("0 X . .\n1 O Y O\n2 . . X\nY to move\n"))

    def test_four_bots_finish_a_game(self):
        self.assertRegex(play(STEPS[2], "", "6", "4", *["bot"] * 4).stdout, r"(Draw|Winner: .)\n$")

    def test_help_shows_the_usage_and_plays_nothing(self):
        done = play(STEPS[2], "1 1\n", "4", "--help")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(done.stdout, r"(?s)^Usage: .*human bot\n$")

    def test_wrong_players_are_refused_with_the_cause(self):
        for args, cause in ((["human", "robot"], "human or bot"), (["bot"] * 5, "two to four")):
            with self.subTest(args=args):
                done = play(STEPS[2], "", *args)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(cause, done.stderr)
