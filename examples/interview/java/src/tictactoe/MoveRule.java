package tictactoe;

/** One more rule, such as gravity. It keeps no state of its own. */
@FunctionalInterface
public interface MoveRule {
    /** Whether the move may be played next. Its cell is on the board, and is empty. */
    boolean allows(Board board, MoveHistory history, Move move);
}
