"""Step 2 of the interview answer obeys its format to the letter."""

import unittest

from interview_test import STEPS, play
from program import ROOT

PLAYERS = "X Ann\nO Bob\n"
EMPTY = "- - -\n" * 3
CENTRE = "- - -\n- X -\n- - -\n"
X_WINS = "1 1\n2 1\n1 2\n2 2\n1 3\n"


def output_of(typed, *args):
    return play(STEPS[1], typed, *args).stdout


class MachineCodingTest(unittest.TestCase):
    def test_the_sample_input_gives_the_expected_output(self):
        folder = ROOT / "examples/interview/02_machine_coding"
        self.assertEqual(output_of((folder / "sample_input.txt").read_text()),
                         (folder / "expected_output.txt").read_text())

    def test_the_grid_is_printed_at_the_start_and_after_each_move(self):
        done = play(STEPS[1], PLAYERS + "2 2\n1 3\n")
        self.assertEqual((done.returncode, done.stdout), (0, EMPTY + CENTRE + "- - O\n- X -\n- - -\n"))

    def test_after_an_invalid_move_the_same_player_goes_again(self):
        for line in ("2 2", "0 1", "1 4", "-2147483648 1", "99999999999 1", "1", "1 1 1", "1 1x", "1+1",
                     "1.0 1", "1,1", "oops", "reset", "exit now"):
            with self.subTest(line):
                self.assertEqual(output_of(f"{PLAYERS}2 2\n{line}\n1 1\n"),
                                 EMPTY + CENTRE + "Invalid Move\nO - -\n- X -\n- - -\n")

    def test_a_win_names_the_player_and_later_lines_are_ignored(self):
        output = output_of("X Ann  Marie {} %s\nO Bob\n" + X_WINS + "3 3\noops\n")
        self.assertTrue(output.endswith("X X X\nO O -\n- - -\nAnn  Marie {} %s won the game\n"))

    def test_a_draw_is_game_over(self):
        output = output_of(PLAYERS + "1 1\n1 2\n1 3\n2 2\n2 1\n2 3\n3 2\n3 1\n3 3\n1 1\n")
        self.assertTrue(output.endswith("X O X\nX O O\nO X X\nGame Over\n"))

    def test_exit_ends_the_program(self):
        done = play(STEPS[1], PLAYERS + "exit\n2 2\n")
        self.assertEqual((done.returncode, done.stdout), (0, EMPTY))

    def test_empty_lines_spaces_and_line_ends_change_nothing(self):
        clean = PLAYERS + X_WINS
        for name, typed in {"empty lines": "\n" + clean.replace("\n", "\n\n \n"),
                            "spaces": " " + clean.replace("\n", " \t\n\t "),
                            "CRLF": clean.replace("\n", "\r\n"),
                            "no last line end": clean.rstrip()}.items():
            with self.subTest(name):
                self.assertEqual(output_of(typed), output_of(clean))

    def test_a_bad_line_for_a_player_is_an_error(self):
        for typed, mark in (("", "X"), ("O Bob\nX Ann\n", "X"), ("X \nO Bob\n", "X"), ("XAnn\nO Bob\n", "X"),
                            ("X Ann\n", "O"), ("X Ann\n1 1\n", "O")):
            with self.subTest(typed):
                done = play(STEPS[1], typed)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(f"{mark} and a name", done.stderr)

    def test_it_takes_a_size_and_a_win_length(self):
        self.assertIn("X X X - -\n", output_of(PLAYERS + X_WINS, "5", "3"))
        self.assertIn("Ann won", output_of(PLAYERS + X_WINS, "5", "3"))
        self.assertNotIn("won", output_of(PLAYERS + X_WINS, "4", "4"))
