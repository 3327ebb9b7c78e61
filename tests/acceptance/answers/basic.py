"""A right answer for the level basic, with a table of lines."""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Game:
    def __init__(self):
        self.reset()

    def reset(self):
        self.cells = ["."] * 9
        self.turn = "X"
        self.moves = 0
        self.result = "In Progress"

    def move(self, row, col):
        if self.result != "In Progress" or row < 0 or row > 2 or col < 0 or col > 2:
            return
        if self.cells[row * 3 + col] != ".":
            return
        self.cells[row * 3 + col] = self.turn
        self.moves += 1
        if any(self.cells[a] == self.turn and self.cells[b] == self.turn and self.cells[c] == self.turn
               for a, b, c in LINES):
            self.result = "Winner: " + self.turn
        elif self.moves == 9:
            self.result = "Draw"
        self.turn = "O" if self.turn == "X" else "X"

    def mark_at(self, row, col):
        return self.cells[row * 3 + col]

    def status(self):
        return self.result
