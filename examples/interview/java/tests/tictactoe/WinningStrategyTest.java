package tictactoe;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One suite that both strategies must pass, so that either can stand in for the other. */
class WinningStrategyTest {
    static List<WinningStrategy> strategies() {
        return List.of(new LineScanStrategy(3), new SumArrayStrategy());
    }

    private static boolean hasLineAtCentre(WinningStrategy strategy, String... rows) {
        Board board = new Board(3, 3);
        strategy.start(board);
        for (Coord coord : board.allCells()) {
            String symbol = rows[coord.row()].substring(coord.col(), coord.col() + 1);
            if (!symbol.equals(".")) {
                board.set(coord, Mark.valueOf(symbol));
                strategy.onPlaced(coord, board.at(coord));
            }
        }
        return strategy.completesLine(board, new Coord(1, 1));
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void findsARowAColumnAndBothDiagonals(WinningStrategy strategy) {
        assertTrue(hasLineAtCentre(strategy, "...", "OOO", "..."));
        assertTrue(hasLineAtCentre(strategy, ".X.", ".X.", ".X."));
        assertTrue(hasLineAtCentre(strategy, "Y..", ".Y.", "..Y"));
        assertTrue(hasLineAtCentre(strategy, "..X", ".X.", "X.."));
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void mixedMarksAreNoLine(WinningStrategy strategy) {
        assertFalse(hasLineAtCentre(strategy, "...", "OYO", "..."));
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void refusesABoardThatItCannotJudge(WinningStrategy strategy) {
        assertThrows(IllegalArgumentException.class, () -> strategy.start(new Board(1, 2)));
    }
}
