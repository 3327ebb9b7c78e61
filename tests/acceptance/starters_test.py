"""Each starter builds, fails helpfully while it is empty, and passes once it is filled in."""

import re
import subprocess
import sys

from program import ROOT, ProgramTest

ANSWERS = ROOT / "tests/acceptance/answers"
LEVELS = ("basic", "square", "board", "history", "players")

# The class that a student replaces runs from its first line up to the comment on the rest.
CLASS = re.compile(r"^class .*?(?=^(#|//) The rest reads and prints)", re.S | re.M)

JAVA_SQUARE = """class TicTacToe {
    final int[] sums;
    final int n;
    TicTacToe(int n) { this.n = n; sums = new int[2 * n + 2]; }
    boolean fills(int line, int player) { return Math.abs(sums[line] += player == 1 ? 1 : -1) == n; }
    int move(int row, int col, int player) {
        return fills(row, player) | fills(n + col, player) | (row == col && fills(2 * n, player))
            | (row + col == n - 1 && fills(2 * n + 1, player)) ? player : 0;
    }
}
"""
CPP_SQUARE = """class TicTacToe {
  int n;
  std::vector<int> sums;
  bool fills(int line, int player) { return std::abs(sums[line] += player == 1 ? 1 : -1) == n; }
 public:
  explicit TicTacToe(int n) : n(n), sums(2 * n + 2) {}
  int move(int row, int col, int player) {
    return fills(row, player) | fills(n + col, player) | (row == col && fills(2 * n, player))
        | (row + col == n - 1 && fills(2 * n + 1, player)) ? player : 0;
  }
};
"""
# These methods read the same in Java and in C++.
GAME_METHODS = """
    int rows, cols, win, players, cursor, size, winner;
    char markAt(int r, int c) { return r < 0 || r >= rows || c < 0 || c >= cols ? '?' : board[r * cols + c]; }
    int count(int r, int c, int dr, int dc) {
        return markAt(r + dr, c + dc) == markAt(r, c) ? 1 + count(r + dr, c + dc, dr, dc) : 0;
    }
    void reset() { cursor = size = winner = 0; for (int i = 0; i < rows * cols; i++) board[i] = '.'; }
    void move(int r, int c) {
        if (winner != 0 || markAt(r, c) != '.') return;
        moves[cursor] = r * cols + c; size = cursor + 1; redo();
    }
    void undo() { if (cursor > 0) { board[moves[--cursor]] = '.'; winner = 0; } }
    void redo() {
        if (cursor == size) return;
        int r = moves[cursor] / cols, c = moves[cursor] % cols, seat = cursor++ % players;
        board[r * cols + c] = seat == 0 ? 'X' : seat == 1 ? 'O' : seat == 2 ? 'Y' : 'Z';
        for (int d = 5; d < 9; d++) {
            int dr = d / 3 - 1, dc = d % 3 - 1;
            if (count(r, c, dr, dc) + 1 + count(r, c, -dr, -dc) >= win) winner = markAt(r, c);
        }
    }
    void jump(int k) { while (k >= 0 && cursor > k) undo(); while (k <= size && cursor < k) redo(); }
"""
JAVA_GAME = "class Game {" + GAME_METHODS + """
    char[] board; int[] moves;
    Game() { this(3, 3, 3, 2); }
    Game(int r, int c, int m, int p) {
        rows = r; cols = c; win = m; players = p; board = new char[r * c]; moves = new int[r * c]; reset();
    }
    String status() {
        if (winner != 0) return "Winner: ".concat(String.valueOf((char) winner));
        return cursor == rows * cols ? "Draw" : "In Progress";
    }
}
"""
CPP_GAME = "struct Game {" + GAME_METHODS + """
    std::vector<char> board; std::vector<int> moves;
    Game(int r = 3, int c = 3, int m = 3, int p = 2)
        : rows(r), cols(c), win(m), players(p), board(r * c), moves(r * c) { reset(); }
    std::string status() {
        if (winner != 0) return std::string("Winner: ") + static_cast<char>(winner);
        return cursor == rows * cols ? "Draw" : "In Progress";
    }
};
"""


class StartersTest(ProgramTest):
    def check(self, language, file, build, run, answer_for):
        for level in LEVELS:
            with self.subTest(language=language, level=level):
                def judge(program, status):
                    (self.folder / file).write_text(program)
                    subprocess.run(build, cwd=self.folder, check=True)
                    return self.call("judge", "--level", level, "--timeout", "60", "--", *run, status=status)

                starter = self.call("judge", "--level", level, "--starter", language).stdout
                self.assertRegex(judge(starter, 1).stdout, r"Fill in (Game|TicTacToe)")
                filled = CLASS.sub(lambda _: answer_for(level) + "\n\n", starter)
                self.assertIn("Passed all", judge(filled, 0).stdout)

    def test_python(self):
        def answer_for(level):
            return (ANSWERS / f"{level if level in ('basic', 'square') else 'players'}.py").read_text()

        self.check("python", "mine.py", [sys.executable, "-m", "py_compile", "mine.py"],
                   [sys.executable, "-S", "mine.py"], answer_for)

    def test_java(self):
        self.check("java", "Main.java", ["javac", "Main.java"], ["java", "Main"],
                   lambda level: JAVA_SQUARE if level == "square" else JAVA_GAME)

    def test_cpp(self):
        self.check("cpp", "mine.cpp", ["c++", "-std=c++20", "mine.cpp", "-o", "mine"], ["./mine"],
                   lambda level: CPP_SQUARE if level == "square" else CPP_GAME)
