package tictactoe;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

/** Game alone: its players, strategy, rule and observer are all mocks. */
class GameTest {
    private static final Coord CENTRE = new Coord(1, 1);
    private static final Coord CORNER = new Coord(2, 2);

    private final Player ann = mockPlayer(Mark.X);
    private final Player bob = mockPlayer(Mark.O);
    private final WinningStrategy strategy = mock(WinningStrategy.class);
    private final MoveRule rule = mock(MoveRule.class);
    private final GameObserver observer = mock(GameObserver.class);
    private final Game game = new Game(new Board(3, 3), List.of(ann, bob), strategy, rule);

    private static Player mockPlayer(Mark mark) {
        Player player = mock(Player.class);
        when(player.mark()).thenReturn(mark);
        return player;
    }

    @BeforeEach
    void allowEveryCellAndSubscribe() {
        when(rule.allows(any(), any(), any())).thenReturn(true);
        game.subscribe(observer);
    }

    @Test
    void whenTheStrategyReportsALineTheMoverWins() {
        when(strategy.completesLine(any(), eq(CENTRE))).thenReturn(true);

        game.play(CENTRE);

        assertEquals(Optional.of(ann), game.winner());
        assertEquals(MoveResult.GAME_OVER, game.play(CORNER));
    }

    @Test
    void aFullBoardWithoutALineIsADraw() {
        for (Coord coord : game.board().allCells()) {
            game.play(coord);
        }

        assertEquals(GameStatus.DRAWN, game.status());
    }

    @Test
    void aMoveOutOfTurnIsRefusedAndReachesNobody() {
        MoveResult result = game.play(new Move(Mark.O, CENTRE));

        assertEquals(MoveResult.NOT_YOUR_TURN, result);
        verify(strategy, never()).onPlaced(any(), any());
        verify(observer, never()).onEvent(any(), any());
    }

    @Test
    void aRuleCanRefuseAMove() {
        when(rule.allows(any(), any(), eq(new Move(Mark.X, CENTRE)))).thenReturn(false);

        assertEquals(MoveResult.NOT_ALLOWED, game.play(CENTRE));
        assertEquals(8, game.legalMoves().size());
    }

    @Test
    void aPlayerHearsOfARefusalAndIsAskedAgain() {
        when(ann.chooseMove(game)).thenReturn(Optional.of(new Coord(9, 9))).thenReturn(Optional.of(CENTRE));

        assertTrue(game.playTurn());

        verify(ann).onRefused(MoveResult.OFF_BOARD);
        assertEquals(Mark.X, game.board().at(CENTRE));
    }

    @Test
    void theStrategyAndThenTheObserverHearOfAnUndo() {
        game.play(CENTRE);

        game.undo();

        InOrder order = inOrder(strategy, observer);
        order.verify(strategy).onRemoved(CENTRE, Mark.X);
        order.verify(observer).onEvent(game, GameEvent.UNDONE);
    }

    @Test
    void aMoveOnATrialCopyReachesNeitherTheGameNorItsObservers() {
        WinningStrategy copy = mock(WinningStrategy.class);
        when(strategy.copy()).thenReturn(copy);

        game.trialCopy().play(CENTRE);

        verify(copy).onPlaced(CENTRE, Mark.X);
        verify(observer, never()).onEvent(any(), any());
        assertEquals(0, game.board().markCount());
    }

    @Test
    void twoPlayersCannotShareAMark() {
        List<Player> players = List.of(ann, mockPlayer(Mark.X));

        assertThrows(IllegalArgumentException.class, () -> new Game(new Board(3, 3), players, strategy));
    }
}
