// Step 1, the 45-minute answer: 3x3, whose turn it is, a win, a draw and a reset.
//
//   g++ -std=c++20 01_basic.cpp -o basic && ./basic

#include <iostream>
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

/// The rules: whose turn it is, which moves are legal, and when the game ends. It prints nothing.
class Game {
 public:
  Game(Board board, std::vector<Player> players)
      : board_(std::move(board)), players_(std::move(players)) {}

  // [play]
  /// A refused move changes nothing, not even the turn.
  [[nodiscard]] MoveResult play(Cell cell) {
    if (status_ != GameStatus::InProgress) return MoveResult::GameOver;
    if (!board_.contains(cell)) return MoveResult::OffBoard;
    if (board_.at(cell) != Mark::None) return MoveResult::Occupied;

    board_.set(cell, currentPlayer().mark());
    if (completesLine(cell)) {  // First: a win on the last cell is no draw.
      status_ = GameStatus::Won;
    } else if (board_.isFull()) {
      status_ = GameStatus::Drawn;
    }
    return MoveResult::Accepted;
  }
  // [play]

  void reset() {
    board_.clear();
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

  /// A new line can only be the last move's row, its column, or a diagonal.
  [[nodiscard]] bool completesLine(Cell cell) const {
    const Mark mark = board_.at(cell);
    return isLine({cell.row, 0}, {0, 1}, mark) || isLine({0, cell.col}, {1, 0}, mark) ||
           isLine({0, 0}, {1, 1}, mark) || isLine({0, board_.cols() - 1}, {1, -1}, mark);
  }

  /// Whether every cell from `start` to the edge holds `mark`.
  [[nodiscard]] bool isLine(Cell start, Cell step, Mark mark) const {
    for (Cell at = start; board_.contains(at); at = at.moved(step)) {
      if (board_.at(at) != mark) return false;
    }
    return true;
  }

  Board board_;
  std::vector<Player> players_;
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

int main() {
  Game game(Board(3, 3), {Player("X", Mark::X), Player("O", Mark::O)});
  playOnConsole(game);
  return 0;
}
