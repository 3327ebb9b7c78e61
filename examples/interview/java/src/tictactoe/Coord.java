package tictactoe;

/** A row and a column, counted from 0. It also serves as a step, such as (0, 1) for "to the right". */
public record Coord(int row, int col) {
    public Coord plus(Coord step) {
        return new Coord(row + step.row, col + step.col);
    }

    public Coord reversed() {
        return new Coord(-row, -col);
    }
}
