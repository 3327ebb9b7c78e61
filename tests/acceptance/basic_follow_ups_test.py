"""Each follow-up of step 1 is applied to a copy, linted, built as C++17, and played.

scripts/check-patches runs this.
"""

import random
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import ROOT

BASIC = "examples/interview/01_basic.cpp"
FLAGS = ["-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Wno-sign-conversion",
         "-Werror", "-D_GLIBCXX_ASSERTIONS", "-pthread"]
X_WINS = ["0 0", "1 0", "0 1", "1 1", "0 2"]


def has_line(grid, mark, length):
    size = len(grid)
    return any(all(0 <= row + step * down < size and 0 <= col + step * right < size
                   and grid[row + step * down][col + step * right] == mark for step in range(length))
               for row in range(size) for col in range(size)
               for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)))


class FollowUp:
    """What holds for every patch. A subclass names its own, and the game that it leaves."""

    size = 3
    win_length = 3
    marks = "XO"

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.patch = ROOT / f"examples/interview/01_follow_ups/{cls.name}.patch"
        (cls.folder / BASIC).parent.mkdir(parents=True)
        for file in (BASIC, ".clang-format", ".clang-tidy", "examples/interview/.clang-tidy"):
            shutil.copy(ROOT / file, cls.folder / file)
        cls.call("git", "init", "-q")
        cls.call("git", "apply", cls.patch)
        cls.call("g++", *FLAGS, BASIC, "-o", "game")

    @classmethod
    def call(cls, *command, **options):
        done = subprocess.run(command, cwd=cls.folder, capture_output=True, text=True, timeout=300, **options)
        if done.returncode != 0:
            raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def screen_after(self, *lines):
        return self.call("./game", input="".join(f"{line}\n" for line in lines))

    def line_for(self, mark, row, col):
        return f"{row} {col}"

    def test_it_passes_the_linters(self):
        self.call("clang-format-19", "--dry-run", "--Werror", BASIC)
        self.call("clang-tidy-22", "--quiet", BASIC, "--", *FLAGS)

    def test_it_takes_at_most_ten_minutes_to_type(self):
        added = re.findall(r"^\+(?!\+\+)(.*)", self.patch.read_text(), flags=re.M)
        code = [line.split("//")[0].strip() for line in added]
        self.assertLessEqual(sum(len(line) + 1 for line in code if line), 10 * 200)


class FollowUpForPeople(FollowUp):
    def test_random_games_end_as_a_scan_of_the_whole_board_says(self):
        dice = random.Random(1)
        lines = []
        endings = []
        for _ in range(300):
            grid = [["."] * self.size for _ in range(self.size)]
            ending = "Draw"
            for ply, cell in enumerate(dice.sample(range(self.size ** 2), k=self.size ** 2)):
                mark = self.marks[ply % len(self.marks)]
                row, col = divmod(cell, self.size)
                grid[row][col] = mark
                lines.append(self.line_for(mark, row, col))
                if has_line(grid, mark, self.win_length):
                    ending = f"Winner: {mark}"
                    break
            lines.append("reset")
            endings.append(ending)

        screen = self.screen_after(*lines)

        self.assertEqual(re.findall(r"Draw|Winner: .", screen), endings)
        self.assertEqual(len(set(endings)), len(self.marks) + 1)


class MInARowTest(FollowUpForPeople, unittest.TestCase):
    name = "m_in_a_row"
    size = 5
    win_length = 4


class ConstantTimeWinTest(FollowUpForPeople, unittest.TestCase):
    name = "constant_time_win"


class ThirdPlayerTest(FollowUpForPeople, unittest.TestCase):
    name = "third_player"
    marks = "XOY"


class UndoTest(FollowUpForPeople, unittest.TestCase):
    name = "undo"

    def test_undo_reopens_a_won_game(self):
        screen = self.screen_after(*X_WINS, "undo")
        self.assertTrue(screen.endswith(" X X .\n O O .\n . . .\nX to move\n"))

    def test_a_refused_move_is_not_undone(self):
        screen = self.screen_after("0 0", "1 1", "0 0", "undo")
        self.assertTrue(screen.endswith(" X . .\n . . .\n . . .\nO to move\n"))

    def test_there_is_nothing_to_undo_after_a_reset(self):
        self.assertIn("no move to undo", self.screen_after("0 0", "reset", "undo"))


class BotTest(FollowUp, unittest.TestCase):
    name = "bot"

    def test_it_blocks(self):
        self.assertTrue(self.screen_after("2 0", "2 1").endswith(" O . .\n . . .\n X X O\nX to move\n"))

    def test_it_wins_rather_than_blocks(self):
        screen = self.screen_after("2 2", "1 0", "2 1")
        self.assertTrue(screen.endswith(" O O O\n X . .\n . X X\nWinner: O\n"))

    def test_it_does_not_move_again_after_a_refusal(self):
        self.assertTrue(self.screen_after("1 1", "0 0").endswith(" O . .\n . X .\n . . .\nX to move\n"))

    def test_it_does_not_move_on_a_full_board(self):
        self.assertTrue(self.screen_after("1 1", "0 1", "2 0", "1 2", "2 2").endswith("Draw\n"))


class TwoDevicesTest(FollowUpForPeople, unittest.TestCase):
    name = "two_devices"

    def line_for(self, mark, row, col):
        return f"{mark} {row} {col}"

    def test_a_move_out_of_turn_is_refused(self):
        screen = self.screen_after("X 1 1", "X 0 0")
        self.assertTrue(screen.endswith("It is not your turn.\n . . .\n . X .\n . . .\nO to move\n"))

    def test_of_nine_racing_moves_one_is_accepted_and_no_data_race_is_found(self):
        race = [ROOT / "tests/interview/racing_devices.cpp", "-I", "examples/interview"]
        self.call("g++", *FLAGS, "-fsanitize=thread", *race, "-o", "race")

        # GCC 12's ThreadSanitizer cannot start under the address randomisation of recent kernels.
        fixed_addresses = ["setarch", "--addr-no-randomize"]
        if subprocess.run([*fixed_addresses, "true"], capture_output=True).returncode != 0:
            fixed_addresses = []

        self.assertEqual(self.call(*fixed_addresses, "./race"), "1 accepted, 1 placed\n")
