// Step 1, the 45-minute answer: 3x3, whose turn it is, a win, a draw and a reset.
//
// It stands alone, and needs JDK 17 or later: java Basic.java
// If an online editor asks for a class named Main, rename Basic.

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Scanner;

/** The console, with all the words that a player reads. Java starts the first class in the file. */
public final class Basic {
    private static final String HELP = "Type ROW COL, counting from 0, such as 1 2. Or type reset or quit.";
    /** Up to nine digits, which always fit an int. */
    private static final String NUMBER = "[-+]?[0-9]{1,9}";

    public static void main(String[] arguments) {
        playOnConsole(new Game(3, List.of(new Player("X", Mark.X), new Player("O", Mark.O))));
    }

    private static void playOnConsole(Game game) {
        System.out.println(HELP);
        draw(game);
        Scanner in = new Scanner(System.in);
        while (in.hasNextLine()) {
            String command = in.nextLine().replace(',', ' ').strip().toLowerCase(Locale.ROOT);
            if (command.equals("quit") || command.equals("exit")) {
                return;
            }
            if (command.equals("reset")) {
                game.reset();
            } else if (command.matches(NUMBER + "\\s+" + NUMBER)) {
                String[] numbers = command.split("\\s+");
                explain(game.play(new Coord(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]))));
            } else {
                System.out.println("That is not a command. " + HELP);
            }
            draw(game);
        }
    }

    private static void draw(Game game) {
        for (int row = 0; row < game.size(); row++) {
            for (int col = 0; col < game.size(); col++) {
                Mark mark = game.markAt(new Coord(row, col));
                System.out.print(mark == Mark.NONE ? " ." : " " + mark);
            }
            System.out.println();
        }
        switch (game.status()) {
            case IN_PROGRESS -> System.out.println(game.currentPlayer().name() + " to move");
            case WON -> System.out.println("Winner: " + game.winner().orElseThrow().name());
            case DRAWN -> System.out.println("Draw");
        }
    }

    private static void explain(MoveResult result) {
        switch (result) {
            case ACCEPTED -> { }
            case GAME_OVER -> System.out.println("The game is over. Type reset or quit.");
            case OFF_BOARD -> System.out.println("That cell is off the board.");
            case OCCUPIED -> System.out.println("That cell is occupied.");
        }
    }
}

// The design. Write it first.

enum Mark { NONE, X, O }

enum GameStatus { IN_PROGRESS, WON, DRAWN }

enum MoveResult { ACCEPTED, GAME_OVER, OFF_BOARD, OCCUPIED }

/** A row and a column, counted from 0. It also serves as a step, such as (0, 1) for "to the right". */
record Coord(int row, int col) {
    Coord plus(Coord step) {
        return new Coord(row + step.row, col + step.col);
    }
}

/** Stores the marks. It knows no rules. */
final class Board {
    private final Mark[][] marks;
    private int markCount;

    Board(int rows, int cols) {
        if (rows < 1 || cols < 1) {
            throw new IllegalArgumentException("a board needs a row and a column");
        }
        marks = new Mark[rows][cols];
        clear();
    }

    int rows() {
        return marks.length;
    }

    int cols() {
        return marks[0].length;
    }

    int markCount() {
        return markCount;
    }

    boolean isFull() {
        return markCount == rows() * cols();
    }

    boolean contains(Coord coord) {
        return coord.row() >= 0 && coord.row() < rows() && coord.col() >= 0 && coord.col() < cols();
    }

    /** Expects a cell that the board contains. */
    Mark at(Coord coord) {
        return marks[coord.row()][coord.col()];
    }

    boolean isEmpty(Coord coord) {
        return at(coord) == Mark.NONE;
    }

    /** Expects an empty cell. */
    void place(Coord coord, Mark mark) {
        marks[coord.row()][coord.col()] = mark;
        markCount++;
    }

    void clear() {
        for (Mark[] row : marks) {
            Arrays.fill(row, Mark.NONE);
        }
        markCount = 0;
    }
}

record Player(String name, Mark mark) {
    Player {
        if (mark == Mark.NONE) {
            throw new IllegalArgumentException("a player needs a mark");
        }
    }
}

/** The rules: whose turn it is, which moves are legal, and when the game ends. It prints nothing. */
final class Game {
    private final Board board;
    private final List<Player> players;
    private GameStatus status = GameStatus.IN_PROGRESS;

    Game(int size, List<Player> players) {
        if (players.size() != 2 || players.get(0).mark() == players.get(1).mark()) {
            throw new IllegalArgumentException("a game needs two players with different marks");
        }
        this.board = new Board(size, size);
        this.players = List.copyOf(players);
    }

    /** A refused move changes nothing, not even the turn. */
    MoveResult play(Coord coord) {
        if (status != GameStatus.IN_PROGRESS) {
            return MoveResult.GAME_OVER;
        }
        if (!board.contains(coord)) {
            return MoveResult.OFF_BOARD;
        }
        if (!board.isEmpty(coord)) {
            return MoveResult.OCCUPIED;
        }

        board.place(coord, currentPlayer().mark());
        if (completesLine(coord)) { // First: a win on the last cell is no draw.
            status = GameStatus.WON;
        } else if (board.isFull()) {
            status = GameStatus.DRAWN;
        }
        return MoveResult.ACCEPTED;
    }

    void reset() {
        board.clear();
        status = GameStatus.IN_PROGRESS;
    }

    /** Callers get marks and never the board, so that only play can place one. */
    Mark markAt(Coord coord) {
        return board.at(coord);
    }

    int size() {
        return board.rows();
    }

    GameStatus status() {
        return status;
    }

    /** The turn follows from the number of marks, so it cannot get out of step with the board. */
    Player currentPlayer() {
        return playerOfMove(board.markCount());
    }

    /** Empty unless the game is won. Only the player who moved last can have won. */
    Optional<Player> winner() {
        if (status != GameStatus.WON) {
            return Optional.empty();
        }
        return Optional.of(playerOfMove(board.markCount() - 1));
    }

    private Player playerOfMove(int index) {
        return players.get(index % players.size());
    }

    /** A new line can only be the last move's row, its column, or a diagonal. */
    private boolean completesLine(Coord coord) {
        Mark mark = board.at(coord);
        boolean fillsRow = isLine(new Coord(coord.row(), 0), new Coord(0, 1), mark);
        boolean fillsColumn = isLine(new Coord(0, coord.col()), new Coord(1, 0), mark);
        boolean fillsDiagonal = isLine(new Coord(0, 0), new Coord(1, 1), mark);
        boolean fillsAntiDiagonal = isLine(new Coord(0, board.cols() - 1), new Coord(1, -1), mark);
        return fillsRow || fillsColumn || fillsDiagonal || fillsAntiDiagonal;
    }

    /** Whether every cell from the start to the edge holds the mark. */
    private boolean isLine(Coord start, Coord step, Mark mark) {
        for (Coord coord = start; board.contains(coord); coord = coord.plus(step)) {
            if (board.at(coord) != mark) {
                return false;
            }
        }
        return true;
    }
}
