package tictactoe;

import java.util.logging.Logger;

/** Logs each accepted command, and the result. The logger is passed in, so a test can read it. */
public final class GameLogger implements GameObserver {
    private final Logger logger;

    public GameLogger(Logger logger) {
        this.logger = logger;
    }

    @Override
    public void onEvent(Game game, GameEvent event) {
        if (event != GameEvent.PLAYED) {
            logger.info(event + ", now at move " + game.history().cursor());
            return;
        }
        Move move = game.history().lastMove();
        logger.info(move.mark() + " plays " + move.coord().row() + " " + move.coord().col());
        game.winner().ifPresent(winner -> logger.info(winner.name() + " wins"));
        if (game.status() == GameStatus.DRAWN) {
            logger.info("draw");
        }
    }
}
