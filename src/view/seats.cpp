#include "view/seats.h"

#include <algorithm>

#include "view/placeholders.h"

namespace tictactoe {
namespace {

bool hasEachSeatOneMarkOfItsOwn(const Rules& rules) {
  for (int index = 0; index < rules.seatCount(); ++index) {
    const std::span<const Mark> marks = rules.marksOf(seatAt(index));
    if (marks.size() > 1 || !onlySeatWith(rules, marks.front())) return false;
  }
  return true;
}

bool canBePlaced(const Position& position, Mark mark) {
  for (Cell cell{0}; position.state().board.contains(cell); ++cell.index) {
    if (position.check({cell, mark}) == MoveResult::Accepted) return true;
  }
  return false;
}

}  // namespace

std::optional<Seat> onlySeatWith(const Rules& rules, Mark mark) {
  std::optional<Seat> found;
  for (int index = 0; index < rules.seatCount(); ++index) {
    if (std::ranges::count(rules.marksOf(seatAt(index)), mark) == 0) continue;
    if (found) return std::nullopt;
    found = seatAt(index);
  }
  return found;
}

std::string seatLabel(const Rules& rules, const GameLabels& labels, Seat seat) {
  const std::vector<std::string>& names = labels.look.seatNames;
  if (indexOf(seat) < std::ssize(names)) {
    return filled(names[indexOf(seat)], rules.geometry(), labels);
  }
  if (hasEachSeatOneMarkOfItsOwn(rules)) return {symbolOf(rules.marksOf(seat).front())};
  return "Player " + std::to_string(indexOf(seat) + 1);
}

std::vector<Mark> playableMarksIn(const Position& position) {
  if (position.outcome().isOver()) return {};
  const std::span<const Mark> owned = position.rules().marksOf(position.state().toMove);
  std::vector<Mark> marks;
  for (const Mark mark : owned) {
    // A game in progress has a legal move, so a seat's only mark needs no search.
    if (owned.size() == 1 || canBePlaced(position, mark)) marks.push_back(mark);
  }
  return marks;
}

}  // namespace tictactoe
