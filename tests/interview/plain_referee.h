#pragma once

// The rules of every follow-up, written as plainly as they can be. It shares no code with the
// interview answer, and works everything out afresh from the list of moves.

#include <algorithm>
#include <compare>
#include <set>
#include <string>
#include <utility>
#include <vector>

struct PlainMove {
  char player = '.';
  int row = 0;
  int col = 0;
  char placed = '.';

  auto operator<=>(const PlainMove&) const = default;
};

struct PlainRules {
  int size = 3;
  int winLength = 3;
  std::string players = "XO";
  std::vector<std::pair<int, int>> blocked{};
  bool hasGravity = false;
  bool doCornersWin = false;
  bool bansYourLastRow = false;
  bool isWild = false;
  bool doLinesLose = false;
};

class PlainReferee {
 public:
  explicit PlainReferee(PlainRules rules) : rules_(std::move(rules)) {}

  /// Each command says whether it was accepted.
  bool play(PlainMove move) {
    if (!legalMoves().contains(move)) return false;
    *this = after(move);
    return true;
  }

  bool jumpTo(int moveCount) {
    if (moveCount < movesBeforeResignation_ || moveCount > size()) return false;
    cursor_ = moveCount;
    return true;
  }

  bool resign(char player) {
    if (isOver() || stillPlaying().find(player) == std::string::npos) return false;
    resigned_ += player;
    moves_.resize(cursor_);
    movesBeforeResignation_ = cursor_;
    return true;
  }

  /// Expects a legal move.
  PlainReferee after(PlainMove move) const {
    PlainReferee next = *this;
    next.moves_.resize(cursor_);
    next.moves_.push_back(move);
    ++next.cursor_;
    return next;
  }

  const PlainRules& rules() const { return rules_; }
  int cursor() const { return cursor_; }
  int size() const { return static_cast<int>(moves_.size()); }
  bool isOver() const { return legalMoves().empty(); }

  std::vector<std::string> grid() const {
    std::vector<std::string> rows(rules_.size, std::string(rules_.size, '.'));
    for (const auto& [row, col] : rules_.blocked) rows[row][col] = '#';
    for (int index = 0; index < cursor_; ++index) {
      rows[moves_[index].row][moves_[index].col] = moves_[index].placed;
    }
    return rows;
  }

  char toMove() const {
    const std::string twoRounds = rules_.players + rules_.players;
    const std::size_t from = cursor_ == 0 ? 0 : twoRounds.find(lastMover()) + 1;
    return twoRounds[twoRounds.find_first_not_of(resigned_, from)];
  }

  /// A dot for nobody.
  char winner() const {
    if (stillPlaying().size() == 1) return stillPlaying()[0];
    for (const std::string& way : waysToWin()) {
      const bool isComplete = way.find_first_not_of(way[0]) == std::string::npos;
      if (isComplete && way[0] != '.') return rules_.doLinesLose ? toMove() : lastMover();
    }
    return '.';
  }

  std::set<PlainMove> legalMoves() const {
    if (winner() != '.') return {};
    const std::vector<std::string> rows = grid();
    const char player = toMove();
    const std::string marks = rules_.isWild ? rules_.players : std::string{player};
    std::set<PlainMove> moves;
    for (int row = 0; row < rules_.size; ++row) {
      if (rules_.bansYourLastRow && row == lastRowOf(player)) continue;
      for (int col = 0; col < rules_.size; ++col) {
        const bool wouldFloat = row + 1 < rules_.size && rows[row + 1][col] == '.';
        if (rows[row][col] != '.' || (rules_.hasGravity && wouldFloat)) continue;
        for (const char mark : marks) moves.insert({player, row, col, mark});
      }
    }
    return moves;
  }

  bool canAnybodyMakeALine() const {
    for (const std::string& way : waysToWin()) {
      for (const char mark : rules_.players) {
        if (way.find_first_not_of(std::string{mark, '.'}) == std::string::npos) return true;
      }
    }
    return false;
  }

 private:
  char lastMover() const { return moves_[cursor_ - 1].player; }

  int lastRowOf(char player) const {
    int row = -1;
    for (int index = 0; index < cursor_; ++index) {
      if (moves_[index].player == player) row = moves_[index].row;
    }
    return row;
  }

  std::string stillPlaying() const {
    std::string players = rules_.players;
    for (const char player : resigned_) std::erase(players, player);
    return players;
  }

  /// What stands on each set of cells that would win.
  std::vector<std::string> waysToWin() const {
    const std::vector<std::string> rows = grid();
    const int last = rules_.size - 1;
    std::vector<std::string> ways;
    for (int row = 0; row <= last; ++row) {
      for (int col = 0; col <= last; ++col) {
        for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
          const int endRow = row + (down * (rules_.winLength - 1));
          const int endCol = col + (right * (rules_.winLength - 1));
          if (endRow > last || endCol < 0 || endCol > last) continue;
          std::string& way = ways.emplace_back();
          for (int step = 0; step < rules_.winLength; ++step) {
            way += rows[row + (down * step)][col + (right * step)];
          }
        }
      }
    }
    if (rules_.doCornersWin) {
      ways.push_back({rows[0][0], rows[0][last], rows[last][0], rows[last][last]});
    }
    return ways;
  }

  PlainRules rules_;
  std::vector<PlainMove> moves_;
  int cursor_ = 0;
  std::string resigned_;
  int movesBeforeResignation_ = 0;
};
