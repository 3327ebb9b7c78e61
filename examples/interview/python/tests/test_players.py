import unittest
from unittest.mock import create_autospec, sentinel

from board import Board, Coord, Mark, Move
from game import Game, MoveResult
from players import HumanPlayer, Prompt, WinOrBlockBot
from strategies import SumArrayStrategy


class HumanPlayerTest(unittest.TestCase):
    def setUp(self):
        self.prompt = create_autospec(Prompt, instance=True)
        self.person = HumanPlayer("Ann", Mark.X, self.prompt)

    def test_chooses_what_is_entered_at_the_prompt(self):
        self.prompt.ask_for_move.return_value = Move(Mark.X, Coord(1, 2))

        self.assertEqual(self.person.choose_move(sentinel.game), Move(Mark.X, Coord(1, 2)))

    def test_has_a_refusal_explained(self):
        self.person.on_refused(MoveResult.OCCUPIED)

        self.prompt.explain_refusal.assert_called_once_with(MoveResult.OCCUPIED)


class NotInYourLastRow:
    def allows(self, board, history, move):
        return history.cursor < 2 or history.moves[history.cursor - 2].coord.row != move.coord.row


class WinOrBlockBotTest(unittest.TestCase):
    """The bot is about real lines, so these games have a real strategy."""

    def choice_after(self, *moves, rules=()):
        players = [WinOrBlockBot("X", Mark.X), WinOrBlockBot("O", Mark.O)]
        game = Game(Board(3, 3), players, SumArrayStrategy(), rules)
        for row, col in moves:
            game.play(Coord(row, col))
        return game.current_player.choose_move(game).coord

    def test_blocks_a_line(self):
        self.assertEqual(self.choice_after((1, 0), (0, 0), (1, 1)), Coord(1, 2))

    def test_wins_rather_than_blocks(self):
        self.assertEqual(self.choice_after((2, 0), (1, 0), (2, 1), (1, 1)), Coord(2, 2))

    def test_blocks_only_what_a_rule_that_reads_the_history_would_allow(self):
        choice = self.choice_after((1, 2), (2, 0), (0, 1), (0, 2), (1, 1), rules=[NotInYourLastRow()])

        self.assertEqual(choice, Coord(2, 1))
