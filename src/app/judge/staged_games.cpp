#include "judge/staged_games.h"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <stdexcept>

#include "tictactoe/core/game.h"
#include "tictactoe/core/line_scan_strategy.h"

namespace tictactoe {
namespace {

/// A set of 3x3 cells, one bit each. In octal, each digit is a row.
using CellSet = unsigned;
constexpr CellSet kCellSets = 512;
constexpr std::array<CellSet, 8> kLines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

/// One bit for each set of three cells that X holds, and then one for each that O holds.
using Triples = std::bitset<std::size_t{2} * kCellSets>;

struct LinelessBoard {
  CellSet x;
  CellSet o;
  Triples triples;
};

bool holdsLine(CellSet cells) {
  return std::ranges::any_of(kLines, [cells](CellSet line) { return (cells & line) == line; });
}

Triples triplesIn(CellSet cells) {
  Triples triples;
  for (CellSet part = cells; part != 0; part = (part - 1) & cells) {
    triples[part] = std::popcount(part) == 3;
  }
  return triples;
}

std::vector<LinelessBoard> linelessBoards() {
  std::vector<LinelessBoard> boards;
  for (CellSet x = 0; x < kCellSets; ++x) {
    for (CellSet o = 0; o < kCellSets; ++o) {
      const int lead = std::popcount(x) - std::popcount(o);
      if ((x & o) != 0 || lead < 0 || lead > 1 || holdsLine(x) || holdsLine(o)) continue;
      boards.push_back({x, o, triplesIn(x) | (triplesIn(o) << kCellSets)});
    }
  }
  return boards;
}

std::vector<Command> movesTo(const LinelessBoard& board) {
  std::vector<Command> moves;
  for (std::array left{board.x, board.o}; left[moves.size() % 2] != 0;) {
    CellSet& cells = left[moves.size() % 2];
    const int index = std::countr_zero(cells);
    cells &= cells - 1;
    moves.push_back({.coord = {index / 3, index % 3}});
  }
  return moves;
}

}  // namespace

std::vector<Coord> cellsFrom(Coord start, Coord step, int length) {
  std::vector<Coord> cells{start};
  while (std::ssize(cells) < length) cells.push_back(cells.back() + step);
  return cells;
}

std::vector<Command> gameMarking(const Settings& settings, Seat seat,
                                 const std::vector<Coord>& cells) {
  Game game(standardRules(settings), std::make_unique<LineScanStrategy>());
  std::vector<Command> moves;
  for (const Coord wanted : cells) {
    for (Cell cell{0}; game.toMove() != seat && game.board().contains(cell); ++cell.index) {
      const Coord spare = game.rules().geometry().coordOf(cell);
      if (std::ranges::count(cells, spare) > 0 || game.play(spare) != MoveResult::Accepted) {
        continue;
      }
      if (game.outcome().isOver()) {
        std::ignore = game.undo();
      } else {
        moves.push_back({.coord = spare});
      }
    }
    std::ignore = game.play(wanted);
    moves.push_back({.coord = wanted});
  }
  return moves;
}

std::vector<Coord> cellsApart(const Settings& settings, int count,
                              const std::vector<Coord>& avoided) {
  std::vector<Coord> cells;
  for (int row = 0; row < settings.rows; row += 2) {
    for (int col = 0; col < settings.cols; col += 2) {
      const Coord cell{row, col};
      if (std::ranges::find(avoided, cell) == avoided.end()) cells.push_back(cell);
      if (std::ssize(cells) == count) return cells;
    }
  }
  throw std::logic_error("the board has no room for so many cells apart");
}

std::vector<Command> sparseGameMarking(const Settings& settings, Seat seat,
                                       const std::vector<Coord>& cells) {
  const int rounds = static_cast<int>(cells.size());
  const std::vector<Coord> spare = cellsApart(settings, rounds * (settings.seats - 1), cells);
  std::vector<Command> moves;
  auto nextSpare = spare.begin();
  for (const Coord wanted : cells) {
    while (std::ssize(moves) % settings.seats != indexOf(seat)) {
      moves.push_back({.coord = *nextSpare});
      ++nextSpare;
    }
    moves.push_back({.coord = wanted});
  }
  return moves;
}

std::vector<std::vector<Command>> nearMissGames() {
  const std::vector<LinelessBoard> boards = linelessBoards();
  std::vector<std::vector<Command>> games;
  Triples covered;
  const auto gain = [&](const LinelessBoard& board) { return (board.triples & ~covered).count(); };
  while (true) {
    const LinelessBoard& best = *std::ranges::max_element(boards, {}, gain);
    if (gain(best) == 0) return games;
    covered |= best.triples;
    games.push_back(movesTo(best));
  }
}

}  // namespace tictactoe
