"""Game alone: its players, strategy, rule and observer are all mocks."""

import unittest
from unittest.mock import call, create_autospec

from board import Board, Coord, Mark, Move
from game import Game, GameEvent, GameObserver, GameStatus, MoveResult, MoveRule, Player
from strategies import WinningStrategy

CENTRE = Coord(1, 1)
CORNER = Coord(2, 2)


def mock_player(mark):
    player = create_autospec(Player, instance=True)
    player.mark = mark
    return player


class GameTest(unittest.TestCase):
    def setUp(self):
        self.ann = mock_player(Mark.X)
        self.bob = mock_player(Mark.O)
        self.strategy = create_autospec(WinningStrategy, instance=True)
        self.strategy.completes_line.return_value = False
        self.rule = create_autospec(MoveRule, instance=True)
        self.rule.allows.return_value = True
        self.observer = create_autospec(GameObserver, instance=True)
        self.game = Game(Board(3, 3), [self.ann, self.bob], self.strategy, [self.rule])
        self.game.subscribe(self.observer)

    def test_when_the_strategy_reports_a_line_the_mover_wins(self):
        self.strategy.completes_line.return_value = True

        self.game.play(CENTRE)

        self.assertIs(self.game.winner, self.ann)
        self.assertIs(self.game.play(CORNER), MoveResult.GAME_OVER)

    def test_a_full_board_without_a_line_is_a_draw(self):
        for coord in self.game.board.all_cells():
            self.game.play(coord)

        self.assertIs(self.game.status, GameStatus.DRAWN)

    def test_a_move_out_of_turn_is_refused_and_reaches_nobody(self):
        result = self.game.play(CENTRE, Mark.O)

        self.assertIs(result, MoveResult.NOT_YOUR_TURN)
        self.strategy.on_placed.assert_not_called()
        self.observer.on_event.assert_not_called()

    def test_a_rule_limits_the_legal_moves(self):
        self.rule.allows.side_effect = lambda board, history, move: move.coord == CORNER

        self.assertEqual(self.game.legal_moves(), [CORNER])
        self.assertIs(self.game.play(CENTRE), MoveResult.NOT_ALLOWED)

    def test_a_player_hears_of_a_refusal_and_is_asked_again(self):
        self.ann.choose_move.side_effect = [Coord(9, 9), CENTRE]

        self.assertTrue(self.game.play_turn())

        self.ann.on_refused.assert_called_once_with(MoveResult.OFF_BOARD)
        self.assertEqual(self.game.history.last_move, Move(Mark.X, CENTRE))

    def test_the_strategy_and_the_observer_hear_of_an_undo(self):
        self.game.play(CENTRE)

        self.game.undo()

        self.strategy.on_removed.assert_called_once_with(CENTRE, Mark.X)
        self.assertEqual(self.observer.on_event.call_args_list,
                         [call(self.game, GameEvent.PLAYED), call(self.game, GameEvent.UNDONE)])

    def test_a_move_on_a_trial_copy_reaches_neither_the_game_nor_its_observers(self):
        self.game.trial_copy().play(CENTRE)

        self.strategy.clone.return_value.on_placed.assert_called_once_with(CENTRE, Mark.X)
        self.observer.on_event.assert_not_called()
        self.assertEqual(self.game.board.mark_count, 0)

    def test_two_players_cannot_share_a_mark(self):
        with self.assertRaises(ValueError):
            Game(Board(3, 3), [self.ann, mock_player(Mark.X)], self.strategy)
