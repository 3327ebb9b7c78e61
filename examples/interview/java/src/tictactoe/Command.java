package tictactoe;

import java.util.Locale;

/** What one typed line asks for. Only PLAY has a cell, and only JUMP a number of moves. */
record Command(Kind kind, Coord coord, int moveCount) {
    enum Kind { PLAY, UNDO, REDO, JUMP, RESET, QUIT, UNKNOWN }

    static Command of(Kind kind) {
        return new Command(kind, null, 0);
    }

    static Command parse(String line) {
        String[] words = line.replace(',', ' ').strip().toLowerCase(Locale.ROOT).split("\\s+");
        if (words.length == 1) {
            return switch (words[0]) {
                case "undo" -> of(Kind.UNDO);
                case "redo" -> of(Kind.REDO);
                case "reset" -> of(Kind.RESET);
                case "quit", "exit" -> of(Kind.QUIT);
                default -> of(Kind.UNKNOWN);
            };
        }
        if (words.length == 2 && isNumber(words[0]) && isNumber(words[1])) {
            Coord coord = new Coord(Integer.parseInt(words[0]), Integer.parseInt(words[1]));
            return new Command(Kind.PLAY, coord, 0);
        }
        if (words.length == 2 && words[0].equals("jump") && isNumber(words[1])) {
            return new Command(Kind.JUMP, null, Integer.parseInt(words[1]));
        }
        return of(Kind.UNKNOWN);
    }

    /** Up to nine digits, which always fit an int. */
    static boolean isNumber(String word) {
        return word.matches("[-+]?[0-9]{1,9}");
    }
}
