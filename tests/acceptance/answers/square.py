"""A right answer for the level square, with sums."""


class TicTacToe:
    def __init__(self, n):
        self.n = n
        self.rows = [0] * n
        self.cols = [0] * n
        self.diagonal = 0
        self.other = 0

    def move(self, row, col, player):
        weight = 1 if player == 1 else -1
        self.rows[row] += weight
        self.cols[col] += weight
        if row == col:
            self.diagonal += weight
        if row + col == self.n - 1:
            self.other += weight
        if abs(self.rows[row]) == self.n or abs(self.cols[col]) == self.n:
            return player
        if abs(self.diagonal) == self.n or abs(self.other) == self.n:
            return player
        return 0
