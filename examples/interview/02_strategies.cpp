// Step 2: an N x N board with M in a row. The win check moves out of Game, behind WinningStrategy.
// Board, Player and the console are as in step 1.
//
//   g++ -std=c++20 02_strategies.cpp -o strategies && ./strategies 5 4

#include <iostream>
#include <memory>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

enum class Mark : char { None = '.', X = 'X', O = 'O' };
enum class GameStatus : char { InProgress, Won, Drawn };
enum class MoveResult : char { Accepted, GameOver, OffBoard, Occupied };

struct Cell {
  int row = 0;
  int col = 0;

  [[nodiscard]] Cell moved(Cell step) const { return {row + step.row, col + step.col}; }
};

/// Stores the marks. It knows no rules.
class Board {
 public:
  Board(int rows, int cols) : marks_(rows, std::vector(cols, Mark::None)) {}

  [[nodiscard]] int rows() const { return static_cast<int>(marks_.size()); }
  [[nodiscard]] int cols() const { return static_cast<int>(marks_[0].size()); }
  [[nodiscard]] int markCount() const { return markCount_; }
  [[nodiscard]] bool isFull() const { return markCount_ == rows() * cols(); }
  [[nodiscard]] Mark at(Cell cell) const { return marks_[cell.row][cell.col]; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows() && cell.col >= 0 && cell.col < cols();
  }

  void set(Cell cell, Mark mark) {
    if (at(cell) != Mark::None) --markCount_;
    if (mark != Mark::None) ++markCount_;
    marks_[cell.row][cell.col] = mark;
  }
  void clear() { *this = Board(rows(), cols()); }

 private:
  std::vector<std::vector<Mark>> marks_;
  int markCount_ = 0;
};

class Player {
 public:
  Player(std::string name, Mark mark) : name_(std::move(name)), mark_(mark) {}

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Mark mark() const { return mark_; }

 private:
  std::string name_;
  Mark mark_;
};

// [strategy]
/// Decides whether a move has won.
///
/// Commands and queries are apart: `onPlaced` and `reset` change the strategy, and `completesLine`
/// only reads it. So asking twice gives the same answer twice.
class WinningStrategy {
 public:
  virtual ~WinningStrategy() = default;

  virtual void onPlaced(Cell /*cell*/, Mark /*mark*/) {}
  virtual void reset() {}

  /// Whether the mark on `cell` is part of a winning line.
  [[nodiscard]] virtual bool completesLine(const Board& board, Cell cell) const = 0;
};
// [strategy]

/// Counts equal marks both ways from the last move. It suits any board and any M, and costs O(M).
class LineScanStrategy final : public WinningStrategy {
 public:
  explicit LineScanStrategy(int winLength) : winLength_(winLength) {}

  [[nodiscard]] bool completesLine(const Board& board, Cell cell) const override {
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
      const int behind = countFrom(board, cell, {-step.row, -step.col});
      const int ahead = countFrom(board, cell, step);
      if (behind + 1 + ahead >= winLength_) return true;
    }
    return false;
  }

 private:
  /// How many marks like the one on `cell` follow it in one direction.
  static int countFrom(const Board& board, Cell cell, Cell step) {
    const Cell next = cell.moved(step);
    const bool matches = board.contains(next) && board.at(next) == board.at(cell);
    return matches ? 1 + countFrom(board, next, step) : 0;
  }

  int winLength_;
};

// [sums]
/// X adds 1 and O subtracts 1, so a line is complete when its sum is N or -N. It costs O(1), but
/// needs two players and M = N. That is why it takes no win length.
class SumArrayStrategy final : public WinningStrategy {
 public:
  explicit SumArrayStrategy(int size) : size_(size), rows_(size), cols_(size) {}

  void onPlaced(Cell cell, Mark mark) override { add(cell, weightOf(mark)); }
  void reset() override { *this = SumArrayStrategy(size_); }

  [[nodiscard]] bool completesLine(const Board& /*board*/, Cell cell) const override {
    return isFull(rows_[cell.row]) || isFull(cols_[cell.col]) ||
           (cell.row == cell.col && isFull(diagonal_)) ||
           (cell.row + cell.col == size_ - 1 && isFull(antiDiagonal_));
  }

 private:
  static int weightOf(Mark mark) { return mark == Mark::X ? 1 : -1; }
  [[nodiscard]] bool isFull(int sum) const { return sum == size_ || sum == -size_; }

  void add(Cell cell, int amount) {
    rows_[cell.row] += amount;
    cols_[cell.col] += amount;
    if (cell.row == cell.col) diagonal_ += amount;
    if (cell.row + cell.col == size_ - 1) antiDiagonal_ += amount;
  }

  int size_;
  std::vector<int> rows_;
  std::vector<int> cols_;
  int diagonal_ = 0;
  int antiDiagonal_ = 0;
};
// [sums]

/// The rules: whose turn it is, which moves are legal, and when the game ends. It prints nothing.
class Game {
 public:
  Game(Board board, std::vector<Player> players, std::unique_ptr<WinningStrategy> strategy)
      : board_(std::move(board)), players_(std::move(players)), strategy_(std::move(strategy)) {}

  /// A refused move changes nothing, not even the turn.
  [[nodiscard]] MoveResult play(Cell cell) {
    if (status_ != GameStatus::InProgress) return MoveResult::GameOver;
    if (!board_.contains(cell)) return MoveResult::OffBoard;
    if (board_.at(cell) != Mark::None) return MoveResult::Occupied;

    const Mark mark = currentPlayer().mark();
    board_.set(cell, mark);
    strategy_->onPlaced(cell, mark);
    if (strategy_->completesLine(board_, cell)) {  // First: a win on the last cell is no draw.
      status_ = GameStatus::Won;
    } else if (board_.isFull()) {
      status_ = GameStatus::Drawn;
    }
    return MoveResult::Accepted;
  }

  void reset() {
    board_.clear();
    strategy_->reset();
    status_ = GameStatus::InProgress;
  }

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] GameStatus status() const { return status_; }

  /// The turn follows from the number of marks, so it cannot get out of step with the board.
  [[nodiscard]] const Player& currentPlayer() const { return playerOfMove(board_.markCount()); }

  /// Null unless the game is won. Only the player who moved last can have won.
  [[nodiscard]] const Player* winner() const {
    return status_ == GameStatus::Won ? &playerOfMove(board_.markCount() - 1) : nullptr;
  }

 private:
  [[nodiscard]] const Player& playerOfMove(int index) const {
    return players_[index % players_.size()];
  }

  Board board_;
  std::vector<Player> players_;
  std::unique_ptr<WinningStrategy> strategy_;
  GameStatus status_ = GameStatus::InProgress;
};

// The console. All the words that a player reads are from here on.

void draw(const Game& game) {
  for (int row = 0; row < game.board().rows(); ++row) {
    for (int col = 0; col < game.board().cols(); ++col) {
      std::cout << ' ' << static_cast<char>(game.board().at({row, col}));
    }
    std::cout << '\n';
  }
  if (game.status() == GameStatus::InProgress) {
    std::cout << game.currentPlayer().name() << " to move\n";
  }
  if (game.status() == GameStatus::Won) std::cout << "Winner: " << game.winner()->name() << '\n';
  if (game.status() == GameStatus::Drawn) std::cout << "Draw\n";
}

void explain(MoveResult result) {
  if (result == MoveResult::GameOver) std::cout << "The game is over. Type reset.\n";
  if (result == MoveResult::OffBoard) std::cout << "That cell is off the board.\n";
  if (result == MoveResult::Occupied) std::cout << "That cell is occupied.\n";
}

/// Plays until the input ends. It reads whole lines, so that a typo spoils only its own line.
void playOnConsole(Game& game) {
  const char* const help =
      "Type ROW COL, counting from 0, such as 1 2. Or type reset. Ctrl-D quits.\n";
  std::cout << help;
  draw(game);
  for (std::string line; std::getline(std::cin, line); draw(game)) {
    std::istringstream words(line);
    Cell cell;
    if (words >> cell.row >> cell.col && (words >> std::ws).eof()) {
      explain(game.play(cell));
    } else if (line == "reset" || line == "reset\r") {
      game.reset();
    } else {
      std::cout << help;
    }
  }
}

std::unique_ptr<WinningStrategy> makeStrategy(int size, int winLength) {
  if (winLength == size) return std::make_unique<SumArrayStrategy>(size);
  return std::make_unique<LineScanStrategy>(winLength);
}

/// 0 if `text` is not a whole number.
int numberIn(const std::string& text) {
  std::istringstream words(text);
  int number = 0;
  return words >> number && words.eof() ? number : 0;
}

int main(int argc, char** argv) {
  const int size = argc > 1 ? numberIn(argv[1]) : 3;
  const int winLength = argc > 2 ? numberIn(argv[2]) : size;
  if ((argc != 1 && argc != 3) || size > 50 || winLength < 2 || winLength > size) {
    std::cerr << "Usage: strategies [N M], where 2 <= M <= N <= 50\n";
    return 2;
  }
  Game game(Board(size, size), {Player("X", Mark::X), Player("O", Mark::O)},
            makeStrategy(size, winLength));
  playOnConsole(game);
  return 0;
}
