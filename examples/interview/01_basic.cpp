// Step 1, the 45-minute answer: 3x3, whose turn it is, a win, a draw and a reset.
//
// It is C++17, and pastes into an online editor as it is.
//
//   g++ -std=c++17 01_basic.cpp -o basic && ./basic

#include <algorithm>
#include <iostream>
#include <locale>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

enum class Mark : char { None = '.', X = 'X', O = 'O' };
enum class GameStatus { InProgress, Won, Drawn };
enum class [[nodiscard]] MoveResult { Accepted, GameOver, OffBoard, Occupied };

/// A row and a column, counted from 0. It also serves as a step, such as {0, 1} for "to the right".
struct Coord {
  int row = 0;
  int col = 0;

  Coord operator+(Coord step) const { return {row + step.row, col + step.col}; }
};

/// Stores the marks. It knows no rules.
class Board {
 public:
  Board(int rows, int cols) : rows_(rows), cols_(cols) {
    if (rows < 1 || cols < 1) throw std::invalid_argument("a board needs a row and a column");
    clear();
  }

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  int cellCount() const { return rows_ * cols_; }
  int markCount() const { return markCount_; }
  bool isFull() const { return markCount_ == cellCount(); }

  bool contains(Coord coord) const {
    return coord.row >= 0 && coord.row < rows_ && coord.col >= 0 && coord.col < cols_;
  }

  /// These three expect a cell that the board contains.
  Mark at(Coord coord) const { return marks_[indexOf(coord)]; }
  bool isEmpty(Coord coord) const { return at(coord) == Mark::None; }
  void set(Coord coord, Mark mark) {
    if (!isEmpty(coord)) --markCount_;
    if (mark != Mark::None) ++markCount_;
    marks_[indexOf(coord)] = mark;
  }

  void clear() {
    marks_.assign(cellCount(), Mark::None);
    markCount_ = 0;
  }

 private:
  int indexOf(Coord coord) const { return (coord.row * cols_) + coord.col; }

  int rows_;
  int cols_;
  std::vector<Mark> marks_;
  int markCount_ = 0;
};

class Player {
 public:
  Player(std::string name, Mark mark) : name_(std::move(name)), mark_(mark) {
    if (mark == Mark::None) throw std::invalid_argument("a player needs a mark");
  }

  const std::string& name() const { return name_; }
  Mark mark() const { return mark_; }

 private:
  std::string name_;
  Mark mark_;
};

/// The rules: whose turn it is, which moves are legal, and when the game ends. It prints nothing.
class Game {
 public:
  Game(int size, std::vector<Player> players) : board_(size, size), players_(std::move(players)) {
    if (players_.size() != 2 || players_[0].mark() == players_[1].mark()) {
      throw std::invalid_argument("a game needs two players with different marks");
    }
  }

  // [play]
  /// A refused move changes nothing, not even the turn.
  MoveResult play(Coord coord) {
    if (status_ != GameStatus::InProgress) return MoveResult::GameOver;
    if (!board_.contains(coord)) return MoveResult::OffBoard;
    if (!board_.isEmpty(coord)) return MoveResult::Occupied;

    board_.set(coord, currentPlayer().mark());
    if (completesLine(coord)) {  // First: a win on the last cell is no draw.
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

  const Board& board() const { return board_; }
  GameStatus status() const { return status_; }

  /// The turn follows from the number of marks, so it cannot get out of step with the board.
  const Player& currentPlayer() const { return playerOfMove(board_.markCount()); }

  /// Null unless the game is won. Only the player who moved last can have won.
  const Player* winner() const {
    if (status_ != GameStatus::Won) return nullptr;
    return &playerOfMove(board_.markCount() - 1);
  }

 private:
  const Player& playerOfMove(int index) const { return players_[index % players_.size()]; }

  /// A new line can only be the last move's row, its column, or a diagonal.
  bool completesLine(Coord coord) const {
    const Mark mark = board_.at(coord);
    const bool fillsRow = isLine({coord.row, 0}, {0, 1}, mark);
    const bool fillsColumn = isLine({0, coord.col}, {1, 0}, mark);
    const bool fillsDiagonal = isLine({0, 0}, {1, 1}, mark);
    const bool fillsAntiDiagonal = isLine({0, board_.cols() - 1}, {1, -1}, mark);
    return fillsRow || fillsColumn || fillsDiagonal || fillsAntiDiagonal;
  }

  /// Whether every cell from `start` to the edge holds `mark`.
  bool isLine(Coord start, Coord step, Mark mark) const {
    for (Coord coord = start; board_.contains(coord); coord = coord + step) {
      if (board_.at(coord) != mark) return false;
    }
    return true;
  }

  Board board_;
  std::vector<Player> players_;
  GameStatus status_ = GameStatus::InProgress;
};

// The console. All the words that a player reads are from here on.

struct Command {
  enum class Kind { Play, Reset, Quit, Unknown };

  Kind kind = Kind::Unknown;
  Coord coord{};  // For Play.
};

/// The words, in small letters. A comma counts as a space, so 1,2 is two words.
std::vector<std::string> wordsIn(std::string line) {
  for (char& letter : line) letter = std::tolower(letter, std::locale::classic());
  std::replace(line.begin(), line.end(), ',', ' ');
  std::istringstream stream(line);
  std::vector<std::string> words;
  std::string word;
  while (stream >> word) words.push_back(word);
  return words;
}

/// Nothing unless the whole word is a number.
std::optional<int> numberIn(const std::string& word) {
  std::istringstream stream(word);
  int number = 0;
  stream >> number;
  if (stream.fail() || !stream.eof()) return std::nullopt;
  return number;
}

/// Reads a whole line, so that a typo spoils only that line. The end of the input means Quit.
Command readCommand() {
  std::string line;
  if (!std::getline(std::cin, line)) return {Command::Kind::Quit};
  const std::vector<std::string> words = wordsIn(line);

  if (words.size() == 1) {
    if (words[0] == "reset") return {Command::Kind::Reset};
    if (words[0] == "quit" || words[0] == "exit") return {Command::Kind::Quit};
  }
  if (words.size() == 2) {
    const std::optional<int> row = numberIn(words[0]);
    const std::optional<int> col = numberIn(words[1]);
    if (row && col) return {Command::Kind::Play, {*row, *col}};
  }
  return {Command::Kind::Unknown};
}

void draw(const Game& game) {
  const Board& board = game.board();
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) {
      std::cout << ' ' << static_cast<char>(board.at({row, col}));
    }
    std::cout << '\n';
  }
  switch (game.status()) {
    case GameStatus::InProgress:
      std::cout << game.currentPlayer().name() << " to move\n";
      break;
    case GameStatus::Won:
      std::cout << "Winner: " << game.winner()->name() << '\n';
      break;
    case GameStatus::Drawn:
      std::cout << "Draw\n";
      break;
  }
}

void explain(MoveResult result) {
  switch (result) {
    case MoveResult::Accepted:
      break;
    case MoveResult::GameOver:
      std::cout << "The game is over. Type reset or quit.\n";
      break;
    case MoveResult::OffBoard:
      std::cout << "That cell is off the board.\n";
      break;
    case MoveResult::Occupied:
      std::cout << "That cell is occupied.\n";
      break;
  }
}

void playOnConsole(Game& game) {
  const std::string help = "Type ROW COL, counting from 0, such as 1 2. Or type reset or quit.\n";
  std::cout << help;
  while (true) {
    draw(game);
    const Command command = readCommand();
    switch (command.kind) {
      case Command::Kind::Play:
        explain(game.play(command.coord));
        break;
      case Command::Kind::Reset:
        game.reset();
        break;
      case Command::Kind::Quit:
        return;
      case Command::Kind::Unknown:
        std::cout << "That is not a command. " << help;
        break;
    }
  }
}

int main() {
  Game game(3, {Player("X", Mark::X), Player("O", Mark::O)});
  playOnConsole(game);
  return 0;
}
