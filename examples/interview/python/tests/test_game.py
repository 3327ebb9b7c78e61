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
        self.strategy.clone.return_value = self.strategy  # The game works on a clone.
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
        for coord in self.game.board:
            self.game.play(coord)

        self.assertIs(self.game.status, GameStatus.DRAWN)

    def test_a_move_out_of_turn_is_refused_and_reaches_nobody(self):
        result = self.game.play(CENTRE, Mark.O)

        self.assertIs(result, MoveResult.NOT_YOUR_TURN)
        self.strategy.on_placed.assert_not_called()
        self.observer.on_event.assert_not_called()

    def test_a_move_may_name_its_player_by_the_letter(self):
        self.assertIs(self.game.play(CENTRE, "X"), MoveResult.ACCEPTED)

    def test_a_game_with_no_legal_move_is_a_draw(self):
        self.rule.allows.return_value = False

        self.assertIs(self.game.status, GameStatus.DRAWN)

    def test_a_rule_limits_the_legal_moves(self):
        self.rule.allows.side_effect = lambda board, history, move: move.coord == CORNER

        self.assertEqual(self.game.legal_moves(), [Move(Mark.X, CORNER)])
        self.assertIs(self.game.play(CENTRE), MoveResult.NOT_ALLOWED)

    def test_a_caller_cannot_change_the_board_or_the_history(self):
        self.game.board[CENTRE] = Mark.O
        self.game.history.record(Move(Mark.X, CORNER))

        self.assertIs(self.game.play(CENTRE, Mark.X), MoveResult.ACCEPTED)

    def test_the_strategy_and_the_observer_hear_of_an_undo(self):
        self.game.play(CENTRE)

        self.game.undo()

        self.strategy.on_removed.assert_called_once_with(CENTRE, Mark.X)
        self.assertEqual(self.observer.on_event.call_args_list,
                         [call(self.game, GameEvent.PLAYED), call(self.game, GameEvent.UNDONE)])

    def test_redo_brings_back_the_undone_move_and_no_more(self):
        self.game.play(CENTRE)
        self.game.undo()

        self.assertIs(self.game.redo(), MoveResult.ACCEPTED)

        self.assertIs(self.game.board[CENTRE], Mark.X)
        self.assertIs(self.game.redo(), MoveResult.NO_SUCH_MOVE)

    def test_a_new_move_after_a_jump_drops_the_later_ones(self):
        self.game.play(CENTRE)
        self.game.play(CORNER)

        self.game.jump_to(0)
        self.game.play(CORNER)

        self.assertEqual(self.game.history.moves, (Move(Mark.X, CORNER),))
        self.assertIs(self.game.jump_to(2), MoveResult.NO_SUCH_MOVE)

    def test_reset_leaves_nothing_behind(self):
        self.game.play(CENTRE)
        self.strategy.start.reset_mock()

        self.game.reset()

        self.strategy.start.assert_called_once()
        self.assertEqual((self.game.board.mark_count, len(self.game.history)), (0, 0))

    def test_the_observer_stays_when_the_game_is_replaced(self):
        self.game.replace_with(Game(Board(4, 4), [self.bob, self.ann], self.strategy))

        self.observer.on_event.assert_called_once_with(self.game, GameEvent.REPLACED)
        self.assertEqual((self.game.board.rows, self.game.current_player), (4, self.bob))

    def test_an_observer_may_unsubscribe_in_its_callback_and_the_next_still_hears(self):
        self.observer.on_event.side_effect = lambda game, event: game.unsubscribe(self.observer)
        later = create_autospec(GameObserver, instance=True)
        self.game.subscribe(later)

        self.game.play(CENTRE)

        later.on_event.assert_called_once_with(self.game, GameEvent.PLAYED)

    def test_a_move_on_a_trial_copy_reaches_neither_the_game_nor_its_observers(self):
        clone = self.strategy.clone.return_value = create_autospec(WinningStrategy, instance=True)

        self.game.trial_copy().play(CENTRE)

        clone.on_placed.assert_called_once_with(CENTRE, Mark.X)
        self.strategy.on_placed.assert_not_called()
        self.observer.on_event.assert_not_called()
        self.assertEqual(self.game.board.mark_count, 0)

    def test_two_players_cannot_share_a_mark(self):
        with self.assertRaises(ValueError):
            Game(Board(3, 3), [self.ann, mock_player(Mark.X)], self.strategy)
