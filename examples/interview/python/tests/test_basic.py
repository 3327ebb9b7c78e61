import unittest

from basic import Board, Game, GameStatus, Mark, Player


class BasicGameTest(unittest.TestCase):
    def setUp(self):
        self.game = Game(3, [Player("Ann", Mark.X), Player("Bob", Mark.O)])

    def test_a_caller_cannot_set_the_status(self):
        with self.assertRaises(AttributeError):
            self.game.status = GameStatus.WON

    def test_a_caller_cannot_change_a_players_mark(self):
        with self.assertRaises(AttributeError):
            self.game.current_player.mark = Mark.O

    def test_no_public_name_leads_to_the_board(self):
        public = [getattr(self.game, name) for name in dir(self.game) if not name.startswith("_")]

        self.assertEqual([value for value in public if isinstance(value, Board)], [])
