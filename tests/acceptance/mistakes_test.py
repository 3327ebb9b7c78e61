"""The judge against a real program with planted mistakes."""

import subprocess
import sys

import judge_test
from program import ProgramTest

SOLUTION = judge_test.SOLUTION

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
    ("two-seats", "players", "two seats"), ("shared-rows", "basic", "share one list"),
    ("turn-after-win", "history", "turn is wrong"), ("x-only", "basic", "differs for O"),
    ("always-three", "square", "from the header"),
]

# Each walk ends at the first cell that is not the mover's.
WALK = """
class TicTacToe:
    def __init__(self, n):
        self.n, self.board = n, [[0] * n for _ in range(n)]

    def move(self, row, col, player):
        n, board = self.n, self.board
        board[row][col] = player
        wins = (board[row] == [player] * n
                or all(board[i][col] == player for i in range(n))
                or all(board[i][i] == player for i in range(n))
                or all(board[i][n - 1 - i] == player for i in range(n)))
        return player if wins else 0

"""


class MistakesTest(ProgramTest):
    def test_each_mistake_is_caught_with_a_short_input_that_can_be_fed_back(self):
        for mistake, level, advice in MISTAKES:
            with self.subTest(mistake):
                answer = self.answer("judge", "--level", level, "--", *SOLUTION, mistake, status=1)
                self.assertIn(advice, answer["advice"])
                self.assertLess(len(answer["input"].splitlines()), 20)
                for command, key in ((SOLUTION, "expected"), (SOLUTION + [mistake], "actual")):
                    output = subprocess.check_output(command, input=answer["input"], text=True)
                    self.assertEqual(output, answer[key])

    def test_a_copy_of_the_board_for_each_move_fails_on_its_cost(self):
        answer = self.answer("judge", "--level", "square", "--", *SOLUTION, "copies", status=1)
        self.assertEqual(answer["growth"], "quadratic")
        self.assertIn("copy the whole board", answer["advice"])

    def test_a_mistake_that_shows_only_at_size_is_caught_whatever_the_seed_in_a_short_report(self):
        for seed, (mistake, side) in enumerate([("small-only", 12), ("mask", 70), ("byte", 300)]):
            with self.subTest(mistake):
                report = self.call("judge", "--level", "square", "--seed", str(seed), "--",
                                   *SOLUTION, mistake, status=1).stdout
                self.assertIn(f"on {side}x{side}", report)
                self.assertIn("look for a limit", report)
                self.assertLess(len(report.splitlines()), 50)

    def test_a_walk_is_never_called_constant(self):
        starter = self.call("judge", "--level", "square", "--starter", "python").stdout
        (self.folder / "walk.py").write_text(starter.replace("def main():", WALK + "def main():"))
        answer = self.answer("judge", "--level", "square", "--", sys.executable, str(self.folder / "walk.py"))
        self.assertNotEqual(answer["growth"], "constant")
