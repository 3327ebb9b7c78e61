#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "tictactoe/core/rules.h"
#include "tictactoe/core/winning_strategy.h"

namespace tictactoe {

/// The board, whose turn it is, and the result. It can make a move and take it back, so both `Game`
/// and the bots use it.
///
/// The rules change it through `Turn`, and it records each change. That is why no variant needs
/// undo code. Once that record has grown, `make` and `unmake` allocate no memory.
class Position final : private Turn {
 public:
  /// One write to the board.
  struct Change {
    Cell cell;
    Mark before;
  };

  /// The start of a game. Throws `std::invalid_argument` if either argument is null.
  Position(std::shared_ptr<const Rules> rules, std::unique_ptr<WinningStrategy> strategy);

  /// A copy to search on, with a strategy of its own. It cannot unmake the moves of `other`.
  Position(const Position& other, std::unique_ptr<WinningStrategy> strategy);

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const State& state() const override { return state_; }
  [[nodiscard]] Outcome outcome() const { return outcome_; }

  /// Whether `move` is legal, and if not, the first reason why. O(1).
  [[nodiscard]] MoveResult check(Move move) const;

  /// Replaces the contents of `out`. A finished game has no moves.
  void legalMoves(std::vector<Move>& out) const;

  /// Unchecked: `move` must be legal. If the rules throw, the position stays as it was.
  void make(Move move);

  /// Unchecked: takes back the latest `make`.
  void unmake();

  /// What the last `moves` moves wrote, oldest first. There must be so many to `unmake`.
  [[nodiscard]] std::span<const Change> changesOfLast(int moves) const;

  /// A Zobrist hash of the whole state. Equal states have equal keys, however they were reached.
  [[nodiscard]] std::uint64_t key() const;

  /// What `mark` on `cell` adds to a key, by exclusive or.
  [[nodiscard]] static std::uint64_t keyOf(Cell cell, Mark mark);

 private:
  /// What `unmake` must restore, besides the cells.
  struct Checkpoint {
    decltype(Memo::words) memoWords;
    std::uint64_t boardKey;
    std::uint32_t changeCount;
    Seat toMove;
  };

  void put(Cell cell, Mark mark) override;
  void remember(Memo memo) override;
  [[nodiscard]] bool completesLine(Cell cell) const override;

  /// Changes the board, and tells the strategy.
  void write(Cell cell, Mark mark);
  void takeBackTo(std::size_t changeCount);

  std::shared_ptr<const Rules> rules_;
  std::unique_ptr<WinningStrategy> strategy_;
  State state_{Board(0)};
  Outcome outcome_;
  std::uint64_t boardKey_ = 0;
  std::vector<Change> changes_;
  std::vector<Checkpoint> checkpoints_;
};

}  // namespace tictactoe
