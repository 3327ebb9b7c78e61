package tictactoe;

import java.util.List;
import java.util.Optional;

/**
 * Wins if it can, blocks if it must, and otherwise takes the first legal cell.
 *
 * <p>It knows no rule itself. It asks the game, so it plays with any strategy and any {@link MoveRule}.
 */
public final class WinOrBlockBot extends Player {
    public WinOrBlockBot(String name, Mark mark) {
        super(name, mark);
    }

    @Override
    public Optional<Coord> chooseMove(Game game) {
        List<Coord> legalMoves = game.legalMoves();

        // Look for a winning cell of our own first, and then for one of each opponent's, in turn order.
        for (int turnsAhead = 0; turnsAhead < game.playerCount(); turnsAhead++) {
            Player player = game.playerOfMove(game.history().cursor() + turnsAhead);
            for (Coord coord : legalMoves) {
                if (game.wouldWin(new Move(player.mark(), coord))) {
                    return Optional.of(coord);
                }
            }
        }
        return legalMoves.stream().findFirst();
    }
}
