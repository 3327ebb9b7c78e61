package tictactoe;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

/** Game alone: its players, strategy, rule and observer are all mocks. */
class GameTest {
    private static final Coord CENTRE = new Coord(1, 1);
    private static final Coord CORNER = new Coord(2, 2);

    private final Player ann = mockPlayer(Mark.X);
    private final Player bob = mockPlayer(Mark.O);
    private final WinningStrategy strategy = mockStrategy();
    private final MoveRule rule = mock(MoveRule.class);
    private final GameObserver observer = mock(GameObserver.class);
    private final Game game = new Game(new Board(3, 3), List.of(ann, bob), strategy, rule);

    private static Player mockPlayer(Mark mark) {
        Player player = mock(Player.class);
        when(player.mark()).thenReturn(mark);
        return player;
    }

    /** A game works on a copy of its strategy, so this one is its own copy. */
    private static WinningStrategy mockStrategy() {
        WinningStrategy strategy = mock(WinningStrategy.class);
        when(strategy.copy()).thenReturn(strategy);
        return strategy;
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
    void theStrategyAndThenTheObserverHearOfAnUndo() {
        game.play(CENTRE);

        game.undo();

        InOrder order = inOrder(strategy, observer);
        order.verify(strategy).onRemoved(CENTRE, Mark.X);
        order.verify(observer).onEvent(game, GameEvent.UNDONE);
    }

    @Test
    void aGameWithNoLegalMoveIsADraw() {
        when(rule.allows(any(), any(), any())).thenReturn(false);

        assertEquals(GameStatus.DRAWN, game.status());
    }

    @Test
    void redoBringsBackTheUndoneMoveAndNoMore() {
        game.play(CENTRE);
        game.undo();

        assertEquals(MoveResult.ACCEPTED, game.redo());

        assertEquals(Mark.X, game.board().at(CENTRE));
        assertEquals(MoveResult.NO_SUCH_MOVE, game.redo());
    }

    @Test
    void aNewMoveAfterAJumpDropsTheLaterOnes() {
        game.play(CENTRE);
        game.play(CORNER);

        game.jumpTo(0);
        game.play(CORNER);

        assertEquals(List.of(new Move(Mark.X, CORNER)), game.history().moves());
        assertEquals(MoveResult.NO_SUCH_MOVE, game.jumpTo(2));
    }

    @Test
    void resetLeavesNothingBehind() {
        game.play(CENTRE);

        game.reset();

        verify(strategy, times(2)).start(any());
        assertEquals(0, game.board().markCount());
        assertEquals(0, game.history().size());
    }

    @Test
    void aBlockedCellIsOccupied() {
        Game blocked = new Game(new Board(3, 3, Set.of(CENTRE)), List.of(ann, bob), strategy);

        assertEquals(MoveResult.OCCUPIED, blocked.play(CENTRE));
    }

    @Test
    void theObserverStaysWhenTheGameIsReplaced() {
        game.replaceWith(new Game(new Board(4, 4), List.of(bob, ann), strategy));

        verify(observer).onEvent(game, GameEvent.REPLACED);
        assertEquals(4, game.board().rows());
        assertEquals(bob, game.currentPlayer());
    }

    @Test
    void anObserverMayUnsubscribeInItsCallbackAndTheNextStillHears() {
        game.subscribe((seen, event) -> seen.unsubscribe(observer));
        GameObserver later = mock(GameObserver.class);
        game.subscribe(later);

        game.play(CENTRE);

        verify(later).onEvent(game, GameEvent.PLAYED);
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
