package tictactoe;

/** Hears of each accepted command, so that {@link Game} need know nothing of screens, logs or scores. */
@FunctionalInterface
public interface GameObserver {
    void onEvent(Game game, GameEvent event);
}
