package tictactoe;

import java.util.Set;

/** Decides whether a move has won. */
public interface WinningStrategy {
    /** A game begins on this empty board. Throws if the strategy does not suit the board. */
    void start(Board board);

    /** A strategy may keep running sums, so it must see every move. */
    default void onPlaced(Coord coord, Mark mark) {}

    /** It must see every undo too. */
    default void onRemoved(Coord coord, Mark mark) {}

    /** Whether the mark on this cell is part of a winning line. Asking changes nothing. */
    boolean completesLine(Board board, Coord coord);

    /** The cells of all the winning lines through the mark on this cell. */
    Set<Coord> winningCells(Board board, Coord coord);

    /** A copy with the same sums, so that a move can be tried without changing this one. */
    WinningStrategy copy();
}
