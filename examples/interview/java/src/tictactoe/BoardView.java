package tictactoe;

import java.io.PrintStream;
import java.util.Set;

/** Draws the board after each change. A star marks each winning cell. */
public final class BoardView implements GameObserver {
    private final PrintStream out;

    public BoardView(PrintStream out) {
        this.out = out;
    }

    @Override
    public void onEvent(Game game, GameEvent event) {
        draw(game);
    }

    public void draw(Game game) {
        Board board = game.board();
        Set<Coord> winningCells = game.winningCells();
        for (int row = 0; row < board.rows(); row++) {
            StringBuilder line = new StringBuilder();
            for (int col = 0; col < board.cols(); col++) {
                Coord coord = new Coord(row, col);
                line.append(winningCells.contains(coord) ? '*' : ' ').append(board.at(coord).symbol());
            }
            out.println(line);
        }
        out.println(statusOf(game));
    }

    private static String statusOf(Game game) {
        return switch (game.status()) {
            case IN_PROGRESS -> game.currentPlayer().name() + " to move";
            case WON -> "Winner: " + game.winner().orElseThrow().name();
            case DRAWN -> "Draw";
        };
    }
}
