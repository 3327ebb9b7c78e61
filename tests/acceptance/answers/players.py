"""A right answer for the level players, with a scan from the last move and a history."""


class Game:
    def __init__(self, rows, cols, win_length, players):
        self.rows, self.cols, self.win_length, self.players = rows, cols, win_length, players
        self.reset()

    def reset(self):
        self.board = [["."] * self.cols for _ in range(self.rows)]
        self.history = []
        self.cursor = 0
        self.turn = 0
        self.result = "In Progress"

    def contains(self, row, col):
        return row >= 0 and row < self.rows and col >= 0 and col < self.cols

    def count(self, row, col, down, across):
        mark, found = self.board[row][col], 0
        while self.contains(row + down, col + across) and self.board[row + down][col + across] == mark:
            row, col = row + down, col + across
            found += 1
        return found

    def move(self, row, col):
        if self.result != "In Progress" or not self.contains(row, col) or self.board[row][col] != ".":
            return
        del self.history[self.cursor:]
        self.history.append((row, col))
        self.redo()

    def redo(self):
        if self.cursor == len(self.history):
            return
        row, col = self.history[self.cursor]
        self.board[row][col] = "XOYZ"[self.turn]
        self.cursor += 1
        self.turn = (self.turn + 1) % self.players
        if self.cursor == self.rows * self.cols:
            self.result = "Draw"
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
            length = self.count(row, col, down, across) + 1 + self.count(row, col, -down, -across)
            if length >= self.win_length:
                self.result = "Winner: " + self.board[row][col]

    def undo(self):
        if self.cursor == 0:
            return
        self.cursor -= 1
        row, col = self.history[self.cursor]
        self.board[row][col] = "."
        self.turn = (self.turn - 1) % self.players
        self.result = "In Progress"

    def jump(self, moves):
        if moves < 0 or moves > len(self.history):
            return
        for _ in range(self.cursor - moves):
            self.undo()
        for _ in range(moves - self.cursor):
            self.redo()

    def mark_at(self, row, col):
        return self.board[row][col]

    def status(self):
        return self.result
