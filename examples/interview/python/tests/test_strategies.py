"""One suite that both strategies must pass, so that either can stand in for the other."""

import unittest

from board import Board, Coord, Mark
from strategies import LineScanStrategy, SumArrayStrategy


class WinningStrategySuite:
    def has_line_at_centre(self, *rows):
        board = Board(3, 3)
        self.strategy.start(board)
        for coord in board.all_cells():
            mark = Mark(rows[coord.row][coord.col])
            if mark is not Mark.NONE:
                board[coord] = mark
                self.strategy.on_placed(coord, mark)
        return self.strategy.completes_line(board, Coord(1, 1))

    def test_finds_a_row_a_column_and_both_diagonals(self):
        self.assertTrue(self.has_line_at_centre("...", "OOO", "..."))
        self.assertTrue(self.has_line_at_centre(".X.", ".X.", ".X."))
        self.assertTrue(self.has_line_at_centre("Y..", ".Y.", "..Y"))
        self.assertTrue(self.has_line_at_centre("..X", ".X.", "X.."))

    def test_mixed_marks_are_no_line(self):
        self.assertFalse(self.has_line_at_centre("...", "OYO", "..."))

    def test_refuses_a_board_that_it_cannot_judge(self):
        with self.assertRaises(ValueError):
            self.strategy.start(Board(1, 2))


class LineScanStrategyTest(WinningStrategySuite, unittest.TestCase):
    def setUp(self):
        self.strategy = LineScanStrategy(3)


class SumArrayStrategyTest(WinningStrategySuite, unittest.TestCase):
    def setUp(self):
        self.strategy = SumArrayStrategy()
