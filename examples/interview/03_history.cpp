// Adds undo, redo and jump, an observer, and up to four seats.
//
//   g++ -std=c++20 03_history.cpp -o history && tictactoe judge --level players -- ./history

#include <algorithm>
#include <array>
#include <functional>
#include <iostream>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace {

enum class Mark : char { None = '.', X = 'X', O = 'O', Y = 'Y', Z = 'Z' };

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
  [[nodiscard]] virtual bool completesLine(const Board& board, Cell cell) const = 0;
};

/// It keeps no state, so undo and extra seats cost it nothing.
class LineScanStrategy final : public WinningStrategy {
 public:
  explicit LineScanStrategy(int winLength) : winLength_(winLength) {}

  [[nodiscard]] bool completesLine(const Board& board, Cell cell) const override {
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

/// A list of moves and a cursor. The moves before the cursor are on the board.
class MoveHistory {
 public:
  /// Drops the undone moves.
  void record(Cell cell) {
    moves_.resize(cursor_++);
    moves_.push_back(cell);
  }

  Cell undo() { return moves_[--cursor_]; }
  Cell redo() { return moves_[cursor_++]; }

  [[nodiscard]] Cell lastMove() const { return moves_[cursor_ - 1]; }
  [[nodiscard]] int cursor() const { return cursor_; }
  [[nodiscard]] int size() const { return static_cast<int>(moves_.size()); }

 private:
  std::vector<Cell> moves_;
  int cursor_ = 0;
};

struct Player {
  std::string name;
  Mark mark;
};

class Game;

class GameObserver {
 public:
  virtual ~GameObserver() = default;
  virtual void onChange(const Game& game) = 0;
};

enum class MoveResult : char { Accepted, GameOver, OffBoard, Occupied, NoSuchMove };

/// The turn and the result are worked out from the history, so undo cannot leave them stale.
class Game {
 public:
  Game(Board board, std::vector<Player> players, std::unique_ptr<WinningStrategy> strategy)
      : board_(std::move(board)), players_(std::move(players)), strategy_(std::move(strategy)) {}

  /// The observer must outlive the game.
  void subscribe(GameObserver& observer) { observers_.emplace_back(observer); }

  MoveResult play(Cell cell) {
    if (isWon() || isFull()) return MoveResult::GameOver;
    if (!board_.contains(cell)) return MoveResult::OffBoard;
    if (board_.at(cell) != Mark::None) return MoveResult::Occupied;

    history_.record(cell);
    board_.set(cell, lastMover().mark);
    return announce();
  }

  MoveResult undo() { return jumpTo(history_.cursor() - 1); }
  MoveResult redo() { return jumpTo(history_.cursor() + 1); }

  MoveResult jumpTo(int ply) {
    if (ply < 0 || ply > history_.size()) return MoveResult::NoSuchMove;
    seek(ply);
    return announce();
  }

  MoveResult reset() {
    seek(0);
    history_ = {};
    return announce();
  }

  [[nodiscard]] const Board& board() const { return board_; }

  [[nodiscard]] std::string status() const {
    if (isWon()) return "Winner: " + lastMover().name;
    return isFull() ? "Draw" : "In Progress";
  }

 private:
  [[nodiscard]] const Player& lastMover() const {
    return players_[(history_.cursor() - 1) % players_.size()];
  }
  [[nodiscard]] bool isWon() const {
    return history_.cursor() > 0 && strategy_->completesLine(board_, history_.lastMove());
  }
  [[nodiscard]] bool isFull() const { return history_.cursor() == board_.rows() * board_.cols(); }

  void seek(int ply) {
    while (history_.cursor() > ply) board_.set(history_.undo(), Mark::None);
    while (history_.cursor() < ply) {
      const Cell cell = history_.redo();
      board_.set(cell, lastMover().mark);
    }
  }

  MoveResult announce() {
    for (GameObserver& observer : observers_) observer.onChange(*this);
    return MoveResult::Accepted;
  }

  Board board_;
  std::vector<Player> players_;
  std::unique_ptr<WinningStrategy> strategy_;
  MoveHistory history_;
  std::vector<std::reference_wrapper<GameObserver>> observers_;
};

/// Logs each new status to standard error. `Game` knows nothing of logging.
class StatusLog final : public GameObserver {
 public:
  void onChange(const Game& game) override {
    const std::string status = game.status();
    if (status != last_) std::clog << status + '\n';
    last_ = status;
  }

 private:
  std::string last_;
};

}  // namespace

int main() {
  int rows = 0;
  int cols = 0;
  int winLength = 0;
  int seats = 0;
  std::cin >> rows >> cols >> winLength >> seats;

  std::vector<Player> players{{"X", Mark::X}, {"O", Mark::O}, {"Y", Mark::Y}, {"Z", Mark::Z}};
  players.resize(seats);
  StatusLog log;
  Game game(Board(rows, cols), players, std::make_unique<LineScanStrategy>(winLength));
  game.subscribe(log);

  int number = 0;
  for (std::string word; std::cin >> word;) {
    if (word == "RESET") {
      game.reset();
    } else if (word == "UNDO") {
      game.undo();
    } else if (word == "REDO") {
      game.redo();
    } else if (word == "JUMP" && std::cin >> number) {
      game.jumpTo(number);
    } else if (std::cin >> number) {
      game.play({std::stoi(word), number});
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
