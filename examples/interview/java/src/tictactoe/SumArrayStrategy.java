package tictactoe;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/**
 * Counts each mark in each row, column and diagonal. A line is complete when a count reaches N.
 *
 * <p>It costs O(1), but needs M = N, which is why it takes no win length. Each mark has sums of its own,
 * because +1 for X and -1 for O leaves no room for a third player.
 */
public final class SumArrayStrategy implements WinningStrategy {
    private final Map<Mark, Sums> sumsByMark = new EnumMap<>(Mark.class);
    private int size;

    @Override
    public void start(Board board) {
        if (board.rows() != board.cols()) {
            throw new IllegalArgumentException("sums need a square board");
        }
        size = board.rows();
        for (Mark mark : Mark.values()) {
            sumsByMark.put(mark, new Sums(size));
        }
    }

    @Override
    public void onPlaced(Coord coord, Mark mark) {
        add(coord, mark, 1);
    }

    @Override
    public void onRemoved(Coord coord, Mark mark) {
        add(coord, mark, -1);
    }

    @Override
    public boolean completesLine(Board board, Coord coord) {
        Sums sums = sumsByMark.get(board.at(coord));
        return sums.rows[coord.row()] == size
                || sums.cols[coord.col()] == size
                || (isOnDiagonal(coord) && sums.diagonal == size)
                || (isOnAntiDiagonal(coord) && sums.antiDiagonal == size);
    }

    /** Sums do not remember cells, so this scans. It is asked only when a game is won. */
    @Override
    public Set<Coord> winningCells(Board board, Coord coord) {
        return new LineScanStrategy(size).winningCells(board, coord);
    }

    @Override
    public WinningStrategy copy() {
        SumArrayStrategy other = new SumArrayStrategy();
        other.size = size;
        sumsByMark.forEach((mark, sums) -> other.sumsByMark.put(mark, new Sums(sums)));
        return other;
    }

    private void add(Coord coord, Mark mark, int amount) {
        Sums sums = sumsByMark.get(mark);
        sums.rows[coord.row()] += amount;
        sums.cols[coord.col()] += amount;
        if (isOnDiagonal(coord)) {
            sums.diagonal += amount;
        }
        if (isOnAntiDiagonal(coord)) {
            sums.antiDiagonal += amount;
        }
    }

    private static boolean isOnDiagonal(Coord coord) {
        return coord.row() == coord.col();
    }

    private boolean isOnAntiDiagonal(Coord coord) {
        return coord.row() + coord.col() == size - 1;
    }

    private static final class Sums {
        private final int[] rows;
        private final int[] cols;
        private int diagonal;
        private int antiDiagonal;

        Sums(int size) {
            rows = new int[size];
            cols = new int[size];
        }

        Sums(Sums other) {
            rows = other.rows.clone();
            cols = other.cols.clone();
            diagonal = other.diagonal;
            antiDiagonal = other.antiDiagonal;
        }
    }
}
