#pragma once

#include <map>
#include <stdexcept>
#include <vector>

#include "line_scan_strategy.h"

/// Counts each mark in each row, column and diagonal. A line is complete when a count reaches N.
///
/// It costs O(1), but needs M = N, which is why it takes no win length. Each mark has sums of its
/// own, because +1 for X and -1 for O leaves no room for a third player.
class SumArrayStrategy final : public WinningStrategy {
 public:
  void start(const Board& board) override {
    if (board.rows() != board.cols()) throw std::invalid_argument("sums need a square board");
    size_ = board.rows();
    const std::vector<int> zeros(size_, 0);
    for (const Mark mark : kMarksOfPlayers) sumsByMark_[mark] = {zeros, zeros};
  }

  void onPlaced(Coord coord, Mark mark) override { add(coord, mark, 1); }
  void onRemoved(Coord coord, Mark mark) override { add(coord, mark, -1); }

  bool completesLine(const Board& board, Coord coord) const override {
    const Sums& sums = sumsByMark_.at(board.at(coord));
    if (sums.rows[coord.row] == size_ || sums.cols[coord.col] == size_) return true;
    if (isOnDiagonal(coord) && sums.diagonal == size_) return true;
    return isOnAntiDiagonal(coord) && sums.antiDiagonal == size_;
  }

  /// Sums do not remember cells, so this scans. It is asked only when a game is won.
  std::set<Coord> winningCells(const Board& board, Coord coord) const override {
    return LineScanStrategy(size_).winningCells(board, coord);
  }

  std::unique_ptr<WinningStrategy> clone() const override {
    return std::make_unique<SumArrayStrategy>(*this);
  }

 private:
  struct Sums {
    std::vector<int> rows;
    std::vector<int> cols;
    int diagonal = 0;
    int antiDiagonal = 0;
  };

  void add(Coord coord, Mark mark, int amount) {
    Sums& sums = sumsByMark_.at(mark);
    sums.rows[coord.row] += amount;
    sums.cols[coord.col] += amount;
    if (isOnDiagonal(coord)) sums.diagonal += amount;
    if (isOnAntiDiagonal(coord)) sums.antiDiagonal += amount;
  }

  static bool isOnDiagonal(Coord coord) { return coord.row == coord.col; }
  bool isOnAntiDiagonal(Coord coord) const { return coord.row + coord.col == size_ - 1; }

  int size_ = 0;
  std::map<Mark, Sums> sumsByMark_;
};
