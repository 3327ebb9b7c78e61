package tictactoe;

import java.io.PrintStream;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;

/**
 * The front end. It runs the turn loop, is the {@link Prompt} at which people type their moves, and carries
 * out their other commands. The streams are passed in, so a test can type and read.
 */
public final class Console implements Prompt {
    private static final String HELP =
            "Type ROW COL, counting from 0, such as 1 2. Or: undo, redo, jump K, reset, quit.";

    private final Scanner in;
    private final PrintStream out;
    private final Set<Mark> marksOfPeople;
    /** Null, unless a person has typed something other than a move. */
    private Command waitingCommand;

    /** Undo and redo stop only at the turns of the people's marks. */
    public Console(Scanner in, PrintStream out, Set<Mark> marksOfPeople) {
        this.in = in;
        this.out = out;
        this.marksOfPeople = Set.copyOf(marksOfPeople);
    }

    public void showHelp() {
        out.println(HELP);
    }

    /** Plays until somebody quits. People and bots take their turns in the same way. */
    public void run(Game game) {
        while (true) {
            if (playTurn(game)) {
                continue;
            }

            // The game is over, or a person has typed something other than a move.
            Command command = nextCommand();
            if (command.kind() == Command.Kind.QUIT) {
                return;
            }
            carryOut(command, game);
        }
    }

    @Override
    public Optional<Move> askForMove(Game game) {
        Command command = nextCommand();
        if (command.kind() == Command.Kind.PLAY) {
            return Optional.of(new Move(game.currentPlayer().mark(), command.coord()));
        }
        waitingCommand = command; // It is not for the player, so leave it for run.
        return Optional.empty();
    }

    @Override
    public void explainRefusal(MoveResult reason) {
        String sentence = switch (reason) {
            case ACCEPTED -> "";
            case GAME_OVER -> "The game is over. Type undo, reset or quit.";
            case NOT_YOUR_TURN -> "It is not your turn.";
            case OFF_BOARD -> "That cell is off the board.";
            case OCCUPIED -> "That cell is occupied.";
            case NOT_ALLOWED -> "The rules do not allow that now.";
            case NO_SUCH_MOVE -> "There is no such move to go to.";
        };
        if (!sentence.isEmpty()) {
            out.println(sentence);
        }
    }

    /** Asks the current player once. Returns false if the game is over, or they offer no move. */
    private static boolean playTurn(Game game) {
        if (game.status() != GameStatus.IN_PROGRESS) {
            return false;
        }
        Player player = game.currentPlayer();
        Optional<Move> move = player.chooseMove(game);
        if (move.isEmpty()) {
            return false;
        }

        MoveResult result = game.play(move.get());
        if (result != MoveResult.ACCEPTED) {
            player.onRefused(result);
        }
        return true;
    }

    private Command nextCommand() {
        if (waitingCommand != null) {
            Command command = waitingCommand;
            waitingCommand = null;
            return command;
        }
        return in.hasNextLine() ? Command.parse(in.nextLine()) : Command.of(Command.Kind.QUIT);
    }

    private void carryOut(Command command, Game game) {
        switch (command.kind()) {
            case PLAY -> explainRefusal(game.play(command.coord()));
            case UNDO -> explainRefusal(undoToAPersonsTurn(game));
            case REDO -> explainRefusal(redoToAPersonsTurn(game));
            case JUMP -> explainRefusal(game.jumpTo(command.moveCount()));
            case RESET -> game.reset();
            default -> out.println("That is not a command. " + HELP);
        }
    }

    /**
     * If undo stopped on a bot's turn, the bot would only move again. So the way back to a person's turn is
     * tried on a copy first, and if there is none, the game stays as it is.
     */
    private MoveResult undoToAPersonsTurn(Game game) {
        MoveResult result = undoPastTheBots(game.trialCopy());
        return result == MoveResult.ACCEPTED ? undoPastTheBots(game) : result;
    }

    private MoveResult undoPastTheBots(Game game) {
        MoveResult result = game.undo();
        while (result == MoveResult.ACCEPTED && !isPerson(game.currentPlayer())) {
            result = game.undo();
        }
        return result;
    }

    /** If redo stopped on a bot's turn, its new move would replace the rest of the undone ones. */
    private MoveResult redoToAPersonsTurn(Game game) {
        MoveResult result = game.redo();
        while (!isPerson(game.currentPlayer())) {
            if (game.redo() != MoveResult.ACCEPTED) {
                break;
            }
        }
        return result;
    }

    private boolean isPerson(Player player) {
        return marksOfPeople.contains(player.mark());
    }
}
