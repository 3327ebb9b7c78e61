package tictactoe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Walks both ways from the last move. It suits any board and any M, and costs O(M). */
public final class LineScanStrategy implements WinningStrategy {
    /** One step along a row, a column, and each diagonal. */
    private static final List<Coord> DIRECTIONS =
            List.of(new Coord(0, 1), new Coord(1, 0), new Coord(1, 1), new Coord(1, -1));

    private final int winLength;

    public LineScanStrategy(int winLength) {
        this.winLength = winLength;
    }

    @Override
    public void start(Board board) {
        if (winLength < 1 || winLength > Math.max(board.rows(), board.cols())) {
            throw new IllegalArgumentException("the win length must fit on the board");
        }
    }

    @Override
    public boolean completesLine(Board board, Coord coord) {
        return !winningCells(board, coord).isEmpty();
    }

    @Override
    public Set<Coord> winningCells(Board board, Coord coord) {
        Set<Coord> cells = new HashSet<>();
        for (Coord step : DIRECTIONS) {
            List<Coord> run = new ArrayList<>();
            run.add(coord);
            run.addAll(equalMarksAfter(board, coord, step));
            run.addAll(equalMarksAfter(board, coord, step.reversed()));
            if (run.size() >= winLength) {
                cells.addAll(run);
            }
        }
        return cells;
    }

    /** It never changes, so it can be shared. */
    @Override
    public WinningStrategy copy() {
        return this;
    }

    private static List<Coord> equalMarksAfter(Board board, Coord coord, Coord step) {
        List<Coord> cells = new ArrayList<>();
        Coord next = coord.plus(step);
        while (board.contains(next) && board.at(next) == board.at(coord)) {
            cells.add(next);
            next = next.plus(step);
        }
        return cells;
    }
}
