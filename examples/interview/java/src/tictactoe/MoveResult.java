package tictactoe;

/** The answer to a command. Anything but ACCEPTED is a refusal, and changed nothing. */
public enum MoveResult {
    ACCEPTED,
    GAME_OVER,
    NOT_YOUR_TURN,
    OFF_BOARD,
    OCCUPIED,
    /** A {@link MoveRule} forbids it. */
    NOT_ALLOWED,
    /** An undo, a redo or a jump has nowhere to go. */
    NO_SUCH_MOVE
}
