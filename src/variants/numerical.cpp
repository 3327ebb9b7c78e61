#include "variants/numerical.h"

#include <algorithm>
#include <set>

namespace tictactoe {
namespace {

using Triple = std::array<int, 3>;

constexpr std::array<Triple, 8> kTriples{
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};
constexpr std::array kOddDigits{Mark{'1'}, Mark{'3'}, Mark{'5'}, Mark{'7'}, Mark{'9'}};
constexpr std::array kEvenDigits{Mark{'2'}, Mark{'4'}, Mark{'6'}, Mark{'8'}};

struct UsedDigits {
  std::array<bool, 10> used;
};

int digitOf(Mark mark) { return symbolOf(mark) - '0'; }

bool sumsToFifteen(const Board& board, const Triple& triple) {
  int sum = 0;
  for (const int index : triple) {
    if (board.isEmpty(Cell{index})) return false;
    sum += digitOf(board.at(Cell{index}));
  }
  return sum == 15;
}

}  // namespace

Numerical::Numerical() : TwoSeatRules(Geometry::grid(3, 3, 3)) {}

std::span<const Mark> Numerical::marksOf(Seat seat) const {
  if (seat == Seat::First) return kOddDigits;
  return kEvenDigits;
}

bool Numerical::allows(const State& state, Move move) const {
  return !state.memo.as<UsedDigits>().used[digitOf(move.mark)];
}

Outcome Numerical::play(Turn& turn, Move move) const {
  const State& state = turn.state();
  auto digits = state.memo.as<UsedDigits>();
  digits.used[digitOf(move.mark)] = true;
  turn.remember(Memo::of(digits));
  turn.put(move.cell, move.mark);

  const auto wins = [&](const Triple& triple) { return sumsToFifteen(state.board, triple); };
  if (std::ranges::any_of(kTriples, wins)) return Outcome::wonBy(state.toMove);
  return state.board.isFull() ? Outcome::drawn() : Outcome::inProgress();
}

std::vector<Cell> Numerical::winningCells(const State& state, Cell /*last*/) const {
  std::set<Cell> cells;
  for (const Triple& triple : kTriples) {
    if (!sumsToFifteen(state.board, triple)) continue;
    for (const int index : triple) cells.insert(Cell{index});
  }
  return {cells.begin(), cells.end()};
}

std::string Numerical::whyRefused(const State& state, Move move) {
  const int digit = digitOf(move.mark);
  if (!state.board.isEmpty(move.cell) || digit < 1 || digit > 9) return "";
  const bool hasOddDigits = state.toMove == Seat::First;
  if (hasOddDigits != (digit % 2 == 1)) {
    return std::string("That digit is not allowed: yours are the ") +
           (hasOddDigits ? "odd" : "even") + " ones.";
  }
  return "That digit is not allowed: " + std::to_string(digit) + " has been used.";
}

std::string Numerical::whyEnded(const Position& position) {
  return position.outcome().isDecisive() ? "{mover} filled a line that adds up to 15{which-loses}."
                                         : "";
}

}  // namespace tictactoe
