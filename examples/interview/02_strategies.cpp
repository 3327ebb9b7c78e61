// Any board, with the win check behind an interface: O(1) where it can be, O(M) elsewhere.
//
//   g++ -std=c++20 02_sum_array.cpp -o sums && tictactoe judge --level board -- ./sums

#include <algorithm>
#include <array>
#include <iostream>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace {

enum class Mark : char { None = '.', X = 'X', O = 'O' };

struct Cell {
  int row;
  int col;
};

/// Marks on cells. It knows no rules.
class Board {
 public:
  Board(int rows, int cols)
      : rows_(rows), cols_(cols), marks_(static_cast<std::size_t>(rows) * cols, Mark::None) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_;
  }
  [[nodiscard]] Mark at(Cell cell) const { return marks_[(cell.row * cols_) + cell.col]; }
  void set(Cell cell, Mark mark) { marks_[(cell.row * cols_) + cell.col] = mark; }

 private:
  int rows_;
  int cols_;
  std::vector<Mark> marks_;
};

class WinningStrategy {
 public:
  virtual ~WinningStrategy() = default;

  /// Called once for each move, with its mark already on the board.
  virtual bool completesLine(const Board& board, Cell cell) = 0;
  virtual void reset() {}
};

// [textbook]
/// X adds 1 and O subtracts 1. A row, column or diagonal that reaches N or -N is full of one mark.
class SumArrayStrategy final : public WinningStrategy {
 public:
  explicit SumArrayStrategy(int size) : size_(size), rows_(size), cols_(size) {}

  bool completesLine(const Board& board, Cell cell) override {
    const int weight = board.at(cell) == Mark::X ? 1 : -1;
    rows_[cell.row] += weight;
    cols_[cell.col] += weight;
    if (cell.row == cell.col) diagonal_ += weight;
    if (cell.row + cell.col == size_ - 1) antiDiagonal_ += weight;

    const int full = size_ * weight;
    return rows_[cell.row] == full || cols_[cell.col] == full || diagonal_ == full ||
           antiDiagonal_ == full;
  }

  void reset() override { *this = SumArrayStrategy(size_); }

 private:
  int size_;
  std::vector<int> rows_;
  std::vector<int> cols_;
  int diagonal_ = 0;
  int antiDiagonal_ = 0;
};
// [textbook]

/// Counts equal marks both ways from the last move.
class LineScanStrategy final : public WinningStrategy {
 public:
  explicit LineScanStrategy(int winLength) : winLength_(winLength) {}

  bool completesLine(const Board& board, Cell cell) override {
    return std::ranges::any_of(
        std::array<Cell, 4>{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}}, [&](Cell step) {
          return 1 + count(board, cell, step) + count(board, cell, {-step.row, -step.col}) >=
                 winLength_;
        });
  }

 private:
  /// How many equal marks follow `cell` in one direction, up to M - 1.
  [[nodiscard]] int count(const Board& board, Cell cell, Cell step) const {
    int found = 0;
    Cell at{cell.row + step.row, cell.col + step.col};
    while (found < winLength_ - 1 && board.contains(at) && board.at(at) == board.at(cell)) {
      ++found;
      at = {at.row + step.row, at.col + step.col};
    }
    return found;
  }

  int winLength_;
};

/// The sums are right only when a line is a whole row. On 4x4 with three in a row:
///
///   XX.X  sums to 3, and is no line     0 0, 2 0, 0 1, 3 2, 0 3
///   XXXO  sums to 2, and is a line      0 0, 0 3, 0 1, 3 0, 0 2
///
/// A short diagonal has no sum at all:   0 1, 0 0, 1 2, 3 0, 2 3
std::unique_ptr<WinningStrategy> strategyFor(int rows, int cols, int winLength) {
  if (rows == cols && winLength == rows) return std::make_unique<SumArrayStrategy>(rows);
  return std::make_unique<LineScanStrategy>(winLength);
}

enum class MoveResult : char { Accepted, GameOver, OffBoard, Occupied };

class Game {
 public:
  Game(Board board, std::unique_ptr<WinningStrategy> strategy)
      : board_(std::move(board)), strategy_(std::move(strategy)) {}

  MoveResult play(Cell cell) {
    if (winner_ != Mark::None || isFull()) return MoveResult::GameOver;
    if (!board_.contains(cell)) return MoveResult::OffBoard;
    if (board_.at(cell) != Mark::None) return MoveResult::Occupied;

    board_.set(cell, moveCount_++ % 2 == 0 ? Mark::X : Mark::O);
    if (strategy_->completesLine(board_, cell)) winner_ = board_.at(cell);
    return MoveResult::Accepted;
  }

  void reset() {
    strategy_->reset();
    *this = Game(Board(board_.rows(), board_.cols()), std::move(strategy_));
  }

  [[nodiscard]] const Board& board() const { return board_; }

  [[nodiscard]] std::string status() const {
    if (winner_ != Mark::None) return std::string("Winner: ") + static_cast<char>(winner_);
    return isFull() ? "Draw" : "In Progress";
  }

 private:
  [[nodiscard]] bool isFull() const { return moveCount_ == board_.rows() * board_.cols(); }

  Board board_;
  std::unique_ptr<WinningStrategy> strategy_;
  int moveCount_ = 0;
  Mark winner_ = Mark::None;
};

}  // namespace

int main() {
  int rows = 0;
  int cols = 0;
  int winLength = 0;
  int seats = 0;
  std::cin >> rows >> cols >> winLength >> seats;

  Game game(Board(rows, cols), strategyFor(rows, cols, winLength));
  for (std::string word; std::cin >> word;) {
    if (word == "RESET") {
      game.reset();
    } else if (int col = 0; std::cin >> col) {
      game.play({std::stoi(word), col});
    }
  }

  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      std::cout << static_cast<char>(game.board().at({row, col}));
    }
    std::cout << '\n';
  }
  std::cout << game.status() << '\n';
}
