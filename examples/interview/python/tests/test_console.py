import io
import unittest

from board import Board, Coord, Mark
from console import Console
from game import Game
from players import HumanPlayer
from strategies import SumArrayStrategy


class ConsoleTest(unittest.TestCase):
    def test_a_player_hears_of_a_refusal_and_is_asked_again(self):
        out = io.StringIO()
        console = Console(io.StringIO("9 9\n1 1\n"), out, {Mark.X, Mark.O})
        players = [HumanPlayer("Ann", Mark.X, console), HumanPlayer("Bob", Mark.O, console)]
        game = Game(Board(3, 3), players, SumArrayStrategy())

        console.run(game)

        self.assertEqual(out.getvalue(), "That cell is off the board.\n")
        self.assertIs(game.board[Coord(1, 1)], Mark.X)
