package tictactoe;

import java.util.ArrayList;
import java.util.HashSet;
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
    private final Board board;
    private final List<Player> players;
    private final WinningStrategy strategy;
    private final List<MoveRule> rules;
    private final MoveHistory history;
    private final List<GameObserver> observers = new ArrayList<>();

    /** The players move in the order given. Throws if the parts do not fit. */
    public Game(Board board, List<Player> players, WinningStrategy strategy, MoveRule... rules) {
        this.board = new Board(board);
        this.players = List.copyOf(players);
        this.strategy = strategy;
        this.rules = List.of(rules);
        this.history = new MoveHistory();
        checkSetUp();
        strategy.start(this.board);
    }

    private Game(Game other) {
        this.board = new Board(other.board);
        this.players = other.players;
        this.strategy = other.strategy.copy();
        this.rules = other.rules;
        this.history = other.history.copy();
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

    /**
     * Asks the current player until they choose a legal move, and plays it. Returns false if the game is
     * over, or the player does not want to move now.
     */
    public boolean playTurn() {
        if (status() != GameStatus.IN_PROGRESS) {
            return false;
        }
        Player player = currentPlayer();
        while (true) {
            Optional<Coord> coord = player.chooseMove(this);
            if (coord.isEmpty()) {
                return false;
            }
            MoveResult result = play(coord.get());
            if (result == MoveResult.ACCEPTED) {
                return true;
            }
            player.onRefused(result);
        }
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

    // Queries.

    public Board board() {
        return board;
    }

    public MoveHistory history() {
        return history;
    }

    public int playerCount() {
        return players.size();
    }

    public Player playerOfMove(int index) {
        return players.get(index % players.size());
    }

    public Player currentPlayer() {
        return playerOfMove(history.cursor());
    }

    /** Worked out and not stored, so that an undo cannot leave it stale. */
    public GameStatus status() {
        if (hasLastMoveWon()) { // First: a win on the last cell is no draw.
            return GameStatus.WON;
        }
        return hasPlayableCell() ? GameStatus.IN_PROGRESS : GameStatus.DRAWN;
    }

    public Optional<Player> winner() {
        return hasLastMoveWon() ? Optional.of(playerOfMove(history.cursor() - 1)) : Optional.empty();
    }

    /** Empty unless the game is won. */
    public Set<Coord> winningCells() {
        return hasLastMoveWon() ? strategy.winningCells(board, history.lastMove().coord()) : Set.of();
    }

    // Queries for a player who looks ahead.

    /** Where the current player may play, row by row. A finished game has no legal moves. */
    public List<Coord> legalMoves() {
        return hasLastMoveWon() ? List.of() : playableCells();
    }

    /** Whether the move would win on this board, whoever's turn it is. */
    public boolean wouldWin(Move move) {
        if (checkCell(move) != MoveResult.ACCEPTED) {
            return false;
        }
        Board trialBoard = new Board(board);
        WinningStrategy trialStrategy = strategy.copy();
        trialBoard.set(move.coord(), move.mark());
        trialStrategy.onPlaced(move.coord(), move.mark());
        return trialStrategy.completesLine(trialBoard, move.coord());
    }

    /** A copy to play and undo moves on. It has no observers, so nobody hears of them. */
    public Game trialCopy() {
        return new Game(this);
    }

    private void checkSetUp() {
        if (board.markCount() > 0) {
            throw new IllegalArgumentException("the board must be empty");
        }
        if (players.size() < 2) {
            throw new IllegalArgumentException("a game needs at least two players");
        }
        Set<Mark> marks = new HashSet<>();
        for (Player player : players) {
            marks.add(player.mark());
        }
        if (marks.size() < players.size()) {
            throw new IllegalArgumentException("two players share a mark");
        }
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

    private List<Coord> playableCells() {
        Mark mark = currentPlayer().mark();
        return board.allCells().stream()
                .filter(coord -> checkCell(new Move(mark, coord)) == MoveResult.ACCEPTED)
                .toList();
    }

    /** The ordinary game needs no scan for this, so a move with sums still costs O(1). */
    private boolean hasPlayableCell() {
        return rules.isEmpty() ? !board.isFull() : !playableCells().isEmpty();
    }

    /** Play stops at the first line, so only the last move can have made one. */
    private boolean hasLastMoveWon() {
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
        for (GameObserver observer : List.copyOf(observers)) { // One may unsubscribe when it hears.
            observer.onEvent(this, event);
        }
    }
}
