package tictactoe;

/**
 * Hears of each accepted command, so that {@link Game} need know nothing of screens, logs or scores.
 *
 * <p>Observers are called after the change, in the order that they subscribed. They only look.
 */
@FunctionalInterface
public interface GameObserver {
    void onEvent(Game game, GameEvent event);
}
