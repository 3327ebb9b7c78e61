package tictactoe;

public record Move(Mark mark, Coord coord) {}
