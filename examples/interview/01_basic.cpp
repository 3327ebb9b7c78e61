// The 45-minute answer: a 3x3 game with a status and a reset.
//
//   g++ -std=c++20 01_basic.cpp -o basic && tictactoe judge --level basic -- ./basic

#include <array>
#include <iostream>
#include <string>
#include <utility>

namespace {

enum class Mark : char { None = '.', X = 'X', O = 'O' };

struct Cell {
  int row;
  int col;
};

/// Marks on cells. It knows no rules.
class Board {
 public:
  static constexpr int kSize = 3;

  Board() { marks_.fill(Mark::None); }

  static bool contains(Cell cell) {
    return cell.row >= 0 && cell.row < kSize && cell.col >= 0 && cell.col < kSize;
  }
  [[nodiscard]] Mark at(Cell cell) const { return marks_[(cell.row * kSize) + cell.col]; }
  [[nodiscard]] bool isFull() const { return markCount_ == kSize * kSize; }

  void place(Cell cell, Mark mark) {
    marks_[(cell.row * kSize) + cell.col] = mark;
    ++markCount_;
  }

 private:
  std::array<Mark, std::size_t{kSize} * kSize> marks_{};
  int markCount_ = 0;
};

struct Player {
  std::string name;
  Mark mark;
};

enum class MoveResult : char { Accepted, GameOver, OffBoard, Occupied };

/// The rules: whose turn it is, which moves are legal, and when the game ends.
class Game {
 public:
  Game(Player first, Player second) : players_{std::move(first), std::move(second)} {}

  /// A refused move changes nothing, not even the turn.
  MoveResult play(Cell cell) {
    if (state_ != State::InProgress) return MoveResult::GameOver;
    if (!Board::contains(cell)) return MoveResult::OffBoard;
    if (board_.at(cell) != Mark::None) return MoveResult::Occupied;

    board_.place(cell, players_[turn_].mark);
    if (completesLine(cell)) {  // First, because a win on the last cell is no draw.
      state_ = State::Won;
    } else if (board_.isFull()) {
      state_ = State::Drawn;
    } else {
      turn_ = 1 - turn_;
    }
    return MoveResult::Accepted;
  }

  /// Building a new game cannot forget a field.
  void reset() { *this = Game(players_[0], players_[1]); }

  [[nodiscard]] const Board& board() const { return board_; }

  [[nodiscard]] std::string status() const {
    if (state_ == State::Won) return "Winner: " + players_[turn_].name;
    return state_ == State::Drawn ? "Draw" : "In Progress";
  }

 private:
  enum class State : char { InProgress, Won, Drawn };

  /// Only the mover can have won, and only in the row, the column or a diagonal.
  [[nodiscard]] bool completesLine(Cell cell) const {
    const Mark mark = board_.at(cell);
    return isLine({cell.row, 0}, {0, 1}, mark) || isLine({0, cell.col}, {1, 0}, mark) ||
           isLine({0, 0}, {1, 1}, mark) || isLine({0, Board::kSize - 1}, {1, -1}, mark);
  }

  [[nodiscard]] bool isLine(Cell start, Cell step, Mark mark) const {
    for (int i = 0; i < Board::kSize; ++i) {
      if (board_.at({start.row + (i * step.row), start.col + (i * step.col)}) != mark) return false;
    }
    return true;
  }

  Board board_;
  std::array<Player, 2> players_;
  int turn_ = 0;
  State state_ = State::InProgress;
};

}  // namespace

int main() {
  std::string word;
  std::getline(std::cin, word);  // At this level the header is always "3 3 3 2".

  Game game({"X", Mark::X}, {"O", Mark::O});
  while (std::cin >> word) {
    if (word == "RESET") {
      game.reset();
    } else if (int col = 0; std::cin >> col) {
      game.play({std::stoi(word), col});
    }
  }

  for (int row = 0; row < Board::kSize; ++row) {
    for (int col = 0; col < Board::kSize; ++col) {
      std::cout << static_cast<char>(game.board().at({row, col}));
    }
    std::cout << '\n';
  }
  std::cout << game.status() << '\n';
}
