"""Each starter builds, fails helpfully while it is empty, and passes once it is filled in."""

import re
import subprocess
import sys

from program import ROOT, ProgramTest

ANSWERS = ROOT / "tests/acceptance/answers"
INTERVIEW = ROOT / "examples/interview"
# The starter for history is the one for players, with another name for the level.
LEVELS = ("basic", "square", "board", "players")

# The class that a student replaces runs from its first line up to the comment on the rest.
CLASS = re.compile(r"^class .*?(?=^(#|//) The rest reads and prints)", re.S | re.M)

# These two are written as on a practice site, where nobody writes an import or std::.
CPP_SQUARE = """class TicTacToe {
public:
    TicTacToe(int n) : n(n), rows(n), cols(n) {}

    int move(int row, int col, int player) {
        int amount = player == 1 ? 1 : -1;
        rows[row] += amount;
        cols[col] += amount;
        if (row == col) diagonals["down"] += amount;
        if (row + col == n - 1) diagonals["up"] += amount;
        int longest = max({abs(rows[row]), abs(cols[col]), abs(diagonals["down"]), abs(diagonals["up"])});
        return longest == n ? player : 0;
    }

private:
    int n;
    vector<int> rows, cols;
    unordered_map<string, int> diagonals;
};
"""
PYTHON_SQUARE = """class TicTacToe:
    def __init__(self, n: int):
        self.n = n
        self.counts: Dict[Tuple, int] = defaultdict(int)

    def move(self, row: int, col: int, player: int) -> int:
        for line in enumerate([row, col, row - col, row + col]):
            self.counts[player, line] += 1
            if self.counts[player, line] == self.n:
                return player
        return 0
"""

# The others hand each call to the interview answer, so the judge checks that too.
JAVA_SQUARE = """class TicTacToe {
    private final tictactoe.Game game;

    TicTacToe(int n) {
        game = new tictactoe.Game(new tictactoe.Board(n, n), List.of(
                new tictactoe.WinOrBlockBot("X", tictactoe.Mark.X),
                new tictactoe.WinOrBlockBot("O", tictactoe.Mark.O)), new tictactoe.SumArrayStrategy());
    }

    int move(int row, int col, int player) {
        game.play(new tictactoe.Coord(row, col));
        return game.winner().isPresent() ? player : 0;
    }
}
"""
JAVA_GAME = """class Game {
    private final tictactoe.Game game;

    Game() { this(3, 3, 3, 2); }

    Game(int rows, int cols, int winLength, int seats) {
        List<tictactoe.Player> players = new ArrayList<>();
        for (String name : List.of("X", "O", "Y", "Z").subList(0, seats)) {
            players.add(new tictactoe.WinOrBlockBot(name, tictactoe.Mark.valueOf(name)));
        }
        var strategy = new tictactoe.LineScanStrategy(winLength);
        game = new tictactoe.Game(new tictactoe.Board(rows, cols), players, strategy);
    }

    void move(int row, int col) { game.play(new tictactoe.Coord(row, col)); }
    void reset() { game.reset(); }
    void undo() { game.undo(); }
    void redo() { game.redo(); }
    void jump(int moves) { game.jumpTo(moves); }
    char markAt(int row, int col) { return game.board().at(new tictactoe.Coord(row, col)).symbol(); }

    String status() {
        if (game.winner().isPresent()) return "Winner: ".concat(game.winner().get().name());
        return game.status() == tictactoe.GameStatus.DRAWN ? "Draw" : "In Progress";
    }
}
"""
CPP_GAME = """#define Game Answer
#include "win_or_block_bot.h"
#include "line_scan_strategy.h"
#undef Game

struct Game {
  Answer game;

  static Answer::Players playersFor(int seats) {
    Answer::Players players;
    for (char symbol : string("XOYZ", seats)) {
      players.push_back(make_shared<WinOrBlockBot>(string{symbol}, Mark{symbol}));
    }
    return players;
  }

  Game(int rows = 3, int cols = 3, int winLength = 3, int seats = 2)
      : game(Board(rows, cols), playersFor(seats), make_unique<LineScanStrategy>(winLength)) {}

  void move(int row, int col) { ignore = game.play(Coord{row, col}); }
  void reset() { game.reset(); }
  void undo() { ignore = game.undo(); }
  void redo() { ignore = game.redo(); }
  void jump(int moves) { ignore = game.jumpTo(moves); }
  char markAt(int row, int col) const { return symbolOf(game.board().at({row, col})); }

  string status() const {
    if (game.winner()) return "Winner: " + game.winner()->name();
    return game.status() == GameStatus::Drawn ? "Draw" : "In Progress";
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
            if level == "square":
                return PYTHON_SQUARE
            return (ANSWERS / ("basic.py" if level == "basic" else "players.py")).read_text()

        self.check("python", "mine.py", [sys.executable, "-m", "py_compile", "mine.py"],
                   [sys.executable, "-S", "mine.py"], answer_for)

    def test_java(self):
        self.check("java", "Main.java",
                   ["javac", "-d", ".", "-sourcepath", INTERVIEW / "java/src", "Main.java"],
                   ["java", "Main"],
                   lambda level: JAVA_SQUARE if level == "square" else JAVA_GAME)

    def test_cpp(self):
        build = ["c++", "-std=c++20", "-I", INTERVIEW / "complete/src", "mine.cpp", "-o", "mine"]
        self.check("cpp", "mine.cpp", build, ["./mine"],
                   lambda level: CPP_SQUARE if level == "square" else CPP_GAME)

    def test_step_1_in_python_passes(self):
        answer = self.answer("judge", "--level", "basic", "--timeout", "60", "--",
                             sys.executable, "-S", ROOT / "tests/interview/judged_basic.py")
        self.assertTrue(answer["passed"])

    def test_step_1_in_java_passes(self):
        subprocess.run(["javac", "-d", self.folder, INTERVIEW / "java/Basic.java",
                        ROOT / "tests/interview/JudgedBasic.java"], check=True)
        answer = self.answer("judge", "--level", "basic", "--timeout", "60", "--", "java", "JudgedBasic")
        self.assertTrue(answer["passed"])

    def test_the_python_interview_answer_passes_the_top_level(self):
        answer = self.answer("judge", "--level", "players", "--timeout", "60", "--",
                             sys.executable, "-S", ROOT / "tests/interview/judged.py")
        self.assertTrue(answer["passed"])
