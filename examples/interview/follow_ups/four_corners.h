#pragma once

// "Holding all four corners wins too."
//
// A decorator: it adds one way to win to any strategy, and passes everything else on.
//
//   auto strategy = std::make_unique<FourCorners>(std::make_unique<SumArrayStrategy>());

#include <stdexcept>
#include <utility>

#include "../complete/src/winning_strategy.h"

class FourCorners final : public WinningStrategy {
 public:
  explicit FourCorners(std::unique_ptr<WinningStrategy> inner) : inner_(std::move(inner)) {}

  void start(const Board& board) override {
    if (cornersOf(board).size() < 4) throw std::invalid_argument("the board needs four corners");
    inner_->start(board);
  }

  void onPlaced(Coord coord, Mark mark) override { inner_->onPlaced(coord, mark); }
  void onRemoved(Coord coord, Mark mark) override { inner_->onRemoved(coord, mark); }

  bool completesLine(const Board& board, Coord coord) const override {
    return inner_->completesLine(board, coord) || completesCorners(board, coord);
  }

  std::set<Coord> winningCells(const Board& board, Coord coord) const override {
    std::set<Coord> cells = inner_->winningCells(board, coord);
    if (completesCorners(board, coord)) cells.merge(cornersOf(board));
    return cells;
  }

  std::unique_ptr<WinningStrategy> clone() const override {
    return std::make_unique<FourCorners>(inner_->clone());
  }

 private:
  static std::set<Coord> cornersOf(const Board& board) {
    const int lastRow = board.rows() - 1;
    const int lastCol = board.cols() - 1;
    return {{0, 0}, {0, lastCol}, {lastRow, 0}, {lastRow, lastCol}};
  }

  static bool completesCorners(const Board& board, Coord coord) {
    const std::set<Coord> corners = cornersOf(board);
    for (const Coord corner : corners) {
      if (board.at(corner) != board.at(coord)) return false;
    }
    return corners.contains(coord);
  }

  std::unique_ptr<WinningStrategy> inner_;
};
