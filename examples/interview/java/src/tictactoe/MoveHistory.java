package tictactoe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The moves of one game, and a cursor that says how many of them are on the board.
 *
 * <p>Moves after the cursor can be redone until a new move replaces them. Only this package can change it.
 */
public final class MoveHistory {
    private final List<Move> moves = new ArrayList<>();
    private int cursor;

    public int cursor() {
        return cursor;
    }

    public int size() {
        return moves.size();
    }

    /** Every move, the undone ones too. */
    public List<Move> moves() {
        return Collections.unmodifiableList(moves);
    }

    /** The move just before the cursor, which must be above 0. */
    public Move lastMove() {
        return moves.get(cursor - 1);
    }

    /** Adds the move at the cursor, and drops the undone moves. */
    void record(Move move) {
        moves.subList(cursor, moves.size()).clear();
        moves.add(move);
        cursor++;
    }

    /** Steps back over one move, and returns it. The cursor must be above 0. */
    Move undo() {
        Move move = lastMove();
        cursor--;
        return move;
    }

    /** Steps forward over one move, and returns it. The cursor must be below the size. */
    Move redo() {
        Move move = moves.get(cursor);
        cursor++;
        return move;
    }

    void clear() {
        moves.clear();
        cursor = 0;
    }

    MoveHistory copy() {
        MoveHistory other = new MoveHistory();
        other.moves.addAll(moves);
        other.cursor = cursor;
        return other;
    }
}
