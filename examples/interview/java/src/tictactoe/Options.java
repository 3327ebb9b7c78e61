package tictactoe;

import java.util.ArrayList;
import java.util.List;

/** What the command line asks for: [N M] [PLAYER...]. */
record Options(int size, int winLength, List<String> playerKinds) {
    Options {
        if (size < 2 || size > 50) {
            throw new IllegalArgumentException("N must be from 2 to 50");
        }
        if (winLength < 2 || winLength > size) {
            throw new IllegalArgumentException("M must be from 2 to N");
        }
        if (playerKinds.size() < 2 || playerKinds.size() > 4) {
            throw new IllegalArgumentException("name two to four players, each human or bot");
        }
    }

    /** Throws an IllegalArgumentException, which says what is wrong. */
    static Options parse(String[] arguments) {
        List<Integer> numbers = new ArrayList<>();
        List<String> kinds = new ArrayList<>();
        for (String argument : arguments) {
            if (Command.isNumber(argument)) {
                numbers.add(Integer.parseInt(argument));
            } else {
                kinds.add(argument);
            }
        }

        if (numbers.isEmpty()) {
            numbers = List.of(3, 3);
        }
        if (numbers.size() != 2) {
            throw new IllegalArgumentException("give both N and M, or neither");
        }
        if (kinds.isEmpty()) {
            kinds = List.of("human", "human");
        }
        if (kinds.equals(List.of("bot"))) {
            kinds = List.of("human", "bot");
        }
        return new Options(numbers.get(0), numbers.get(1), kinds);
    }
}
