package tictactoe;

public enum GameStatus { IN_PROGRESS, WON, DRAWN }
