package tictactoe;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Validates each move, records it and notifies the observers. It reads and prints nothing.
 *
 * <p>A refused command changes nothing, not even the turn, and reaches no observer. Use a game from one
 * thread at a time.
 */
public final class Game {
    private final List<GameObserver> observers = new ArrayList<>();
    private Board board;
    private List<Player> players;
    private WinningStrategy strategy;
    private List<MoveRule> rules;
    private MoveHistory history;

    /** The players move in the order given. Throws if the parts do not fit. */
    public Game(Board board, List<Player> players, WinningStrategy strategy, MoveRule... rules) {
        if (board.markCount() > 0) {
            throw new IllegalArgumentException("the board must be empty");
        }
        long markCount = players.stream().map(Player::mark).distinct().count();
        if (markCount < 2 || markCount < players.size()) {
            throw new IllegalArgumentException("a game needs two or more players, with different marks");
        }

        this.board = new Board(board);
        this.players = List.copyOf(players);
        this.strategy = strategy.copy(); // Its sums are this game's alone, whoever else was given it.
        this.rules = List.of(rules);
        this.history = new MoveHistory();
        this.strategy.start(this.board);
    }

    public void subscribe(GameObserver observer) {
        observers.add(observer);
    }

    public void unsubscribe(GameObserver observer) {
        observers.remove(observer);
    }

    // Commands.

    /** The move names its player by their mark, so a move from another device can be checked. */
    public MoveResult play(Move move) {
        if (status() != GameStatus.IN_PROGRESS) {
            return MoveResult.GAME_OVER;
        }
        if (move.mark() != currentPlayer().mark()) {
            return MoveResult.NOT_YOUR_TURN;
        }
        MoveResult result = checkCell(move);
        if (result != MoveResult.ACCEPTED) {
            return result;
        }

        place(move);
        history.record(move);
        notifyObservers(GameEvent.PLAYED);
        return MoveResult.ACCEPTED;
    }

    /** Plays for whoever's turn it is. */
    public MoveResult play(Coord coord) {
        return play(new Move(currentPlayer().mark(), coord));
    }

    public MoveResult undo() {
        return goTo(history.cursor() - 1, GameEvent.UNDONE);
    }

    public MoveResult redo() {
        return goTo(history.cursor() + 1, GameEvent.REDONE);
    }

    public MoveResult jumpTo(int moveCount) {
        return goTo(moveCount, GameEvent.JUMPED);
    }

    public void reset() {
        board.clear();
        strategy.start(board);
        history.clear();
        notifyObservers(GameEvent.RESET);
    }

    /**
     * Goes on with a copy of another game, such as one that was loaded or has another size. This game's
     * observers stay, and hear of it.
     */
    public void replaceWith(Game other) {
        board = new Board(other.board);
        players = other.players;
        strategy = other.strategy.copy();
        rules = other.rules;
        history = other.history.copy();
        notifyObservers(GameEvent.REPLACED);
    }

    // Queries.

    public Board board() {
        return board;
    }

    public MoveHistory history() {
        return history;
    }

    public List<Player> players() {
        return players;
    }

    /** Throws if nobody here has that mark. */
    public Player playerWith(Mark mark) {
        return players.stream().filter(player -> player.mark() == mark).findFirst().orElseThrow();
    }

    public Player currentPlayer() {
        return players.get(history.cursor() % players.size());
    }

    /** Worked out and not stored, so that an undo cannot leave it stale. */
    public GameStatus status() {
        if (hasLine()) { // First: a win on the last cell is no draw.
            return GameStatus.WON;
        }

        // Only under a rule must the cells be tried, so an ordinary move with sums still costs O(1).
        boolean isStuck = rules.isEmpty() ? board.isFull() : legalMoves().isEmpty();
        return isStuck ? GameStatus.DRAWN : GameStatus.IN_PROGRESS;
    }

    public Optional<Player> winner() {
        return hasLine() ? Optional.of(playerWith(history.lastMove().mark())) : Optional.empty();
    }

    /** Empty unless the game is won. */
    public Set<Coord> winningCells() {
        return hasLine() ? strategy.winningCells(board, history.lastMove().coord()) : Set.of();
    }

    // Queries for a player who looks ahead.

    /** What the current player may play, row by row. A finished game has no legal moves. */
    public List<Move> legalMoves() {
        if (hasLine()) {
            return List.of();
        }
        return board.allCells().stream()
                .map(coord -> new Move(currentPlayer().mark(), coord))
                .filter(move -> checkCell(move) == MoveResult.ACCEPTED)
                .toList();
    }

    /** A new game with the same moves, to play and undo on. It has no observers, so nobody hears. */
    public Game trialCopy() {
        Board emptyBoard = new Board(board);
        emptyBoard.clear();
        Game trial = new Game(emptyBoard, players, strategy);
        trial.replaceWith(this);
        return trial;
    }

    private MoveResult checkCell(Move move) {
        if (!board.contains(move.coord())) {
            return MoveResult.OFF_BOARD;
        }
        if (!board.isEmpty(move.coord())) {
            return MoveResult.OCCUPIED;
        }
        for (MoveRule rule : rules) {
            if (!rule.allows(board, history, move)) {
                return MoveResult.NOT_ALLOWED;
            }
        }
        return MoveResult.ACCEPTED;
    }

    /** Play stops at the first line, so only the last move can have made one. */
    private boolean hasLine() {
        return history.cursor() > 0 && strategy.completesLine(board, history.lastMove().coord());
    }

    private MoveResult goTo(int moveCount, GameEvent event) {
        if (moveCount < 0 || moveCount > history.size()) {
            return MoveResult.NO_SUCH_MOVE;
        }
        while (history.cursor() > moveCount) {
            remove(history.undo());
        }
        while (history.cursor() < moveCount) {
            place(history.redo());
        }
        notifyObservers(event);
        return MoveResult.ACCEPTED;
    }

    private void place(Move move) {
        board.set(move.coord(), move.mark());
        strategy.onPlaced(move.coord(), move.mark());
    }

    private void remove(Move move) {
        board.set(move.coord(), Mark.NONE);
        strategy.onRemoved(move.coord(), move.mark());
    }

    private void notifyObservers(GameEvent event) {
        for (GameObserver observer : List.copyOf(observers)) { // A callback may unsubscribe.
            observer.onEvent(this, event);
        }
    }
}
