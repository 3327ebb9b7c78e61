#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/cases.h"
#include "judge/staged_games.h"
#include "notation/script.h"

namespace tictactoe {
namespace {

using Cases = std::vector<TestCase>;

const Settings kWide{6, 7, 4};
const Settings kTall{7, 6, 4};

constexpr const char* kAllLines =
    "Check the row, the column and both diagonals through the last move, to each side of it.";
constexpr const char* kBothWays =
    "The last move can be anywhere in a line. Count in both directions from it, and add the two.";
constexpr const char* kOnlyForX =
    "The same line wins for X, so look for what differs for O. If O subtracts from a sum, a line "
    "is complete at -N too.";

/// `seat` fills the line from `start`, and plays its cell number `last` at the end.
TestCase winAlong(const Settings& settings, int seat, int axis, Coord start, int last,
                  const char* advice = "") {
  std::vector<Coord> cells = cellsFrom(start, kFlatAxes[axis], settings.winLength);
  std::swap(cells[last], cells.back());
  return {
      fmt::format("{} wins {} from {} {}", "XOYZ"[seat], kAxisNames[axis], start.row, start.col),
      advice, settings, gameMarking(settings, seatAt(seat), cells)};
}

/// Every row, column and long diagonal. `last` is as in `winAlong`; without it, it varies.
void addWholeLines(Cases& cases, int side, int seat, std::optional<int> last,
                   const char* advice = "") {
  const auto add = [&](int axis, Coord start) {
    cases.push_back(winAlong({side, side, side}, seat, axis, start,
                             last.value_or((start.row + start.col + seat) % side), advice));
  };
  for (int index = 0; index < side; ++index) {
    add(0, {index, 0});
    add(1, {0, index});
  }
  add(2, {0, 0});
  add(3, {0, side - 1});
}

/// Where a line starts if it lies against the top or left (0), in the middle (1), or against the
/// bottom or right (2).
Coord startAt(const Settings& settings, Coord step, int vertical, int horizontal) {
  const int height = step.row * (settings.winLength - 1);
  const int width = std::abs(step.col) * (settings.winLength - 1);
  return {(settings.rows - 1 - height) * vertical / 2,
          ((settings.cols - 1 - width) * horizontal / 2) + (step.col < 0 ? width : 0)};
}

/// Both seats win in each corner, one on a wide board and one on a tall one. They take turns to win
/// at each edge and in the middle.
void addCornersAndEdges(Cases& cases) {
  for (int axis = 0; axis < 4; ++axis) {
    for (int place = 0; place < 9; ++place) {
      const int vertical = place / 3;
      const int horizontal = place % 3;
      const bool isCorner = vertical != 1 && horizontal != 1;
      for (const int seat : {0, 1}) {
        if (!isCorner && seat != (axis + (place / 2)) % 2) continue;
        const Settings settings = (seat == 0) == isCorner ? kWide : kTall;
        cases.push_back(winAlong(settings, seat, axis,
                                 startAt(settings, kFlatAxes[axis], vertical, horizontal),
                                 (vertical + horizontal + seat) % settings.winLength));
      }
    }
  }
}

/// In each direction: a line that lacks its end, and one more mark than that with a gap in it.
void addShortLines(Cases& cases, const Settings& settings) {
  const int length = std::min({settings.winLength + 1, settings.rows, settings.cols});
  for (int axis = 0; axis < 4; ++axis) {
    const std::vector<Coord> line =
        cellsFrom({0, axis == 3 ? settings.cols - 1 : 0}, kFlatAxes[axis], length);
    std::vector<Coord> withGap = line;
    withGap.erase(withGap.begin() + 1);
    const std::vector<Coord> oneShort(line.begin(), line.begin() + settings.winLength - 1);
    cases.push_back({fmt::format("one short of {}", kAxisNames[axis]),
                     "A line needs all M marks. Do not count the last move twice.", settings,
                     gameMarking(settings, seatAt(axis % 2), oneShort)});
    cases.push_back({fmt::format("a gap in {}", kAxisNames[axis]),
                     "Stop counting at the first cell that does not hold the same mark.", settings,
                     gameMarking(settings, seatAt(1 - (axis % 2)), withGap)});
  }
}

/// Marks that make a line only if an index wraps: around the board, or on into the next row.
void addWrappedLines(Cases& cases) {
  struct Crossing {
    int axis;
    Coord start;
  };
  const auto add = [&](const Crossing& crossing, bool intoNextRow) {
    std::vector<Coord> cells = cellsFrom(crossing.start, kFlatAxes[crossing.axis], kWide.winLength);
    for (Coord& cell : cells) {
      const int index = (cell.row * kWide.cols) + cell.col;
      cell = {(intoNextRow ? index / kWide.cols : cell.row) % kWide.rows,
              (cell.col + kWide.cols) % kWide.cols};
    }
    // A negative index wraps only from row 0 or column 0, so such a cell comes last.
    std::ranges::partition(cells, [](Coord cell) { return cell.row > 0 && cell.col > 0; });
    cases.push_back({fmt::format("{} over the edge", kAxisNames[crossing.axis]), kNoWrap, kWide,
                     gameMarking(kWide, Seat::First, cells)});
  };
  for (const Crossing& overASide :
       {Crossing{0, {2, 4}}, Crossing{2, {1, 4}}, Crossing{3, {1, 2}}}) {
    add(overASide, /*intoNextRow=*/false);
    add(overASide, /*intoNextRow=*/true);
  }
  for (const Crossing& overTheBottom :
       {Crossing{1, {3, 3}}, Crossing{2, {3, 1}}, Crossing{3, {3, 5}}}) {
    add(overTheBottom, /*intoNextRow=*/false);
  }
}

/// Each way to move through the history, from each way that a game can stand. Two more moves then
/// show whose turn it is, and whether the game is open.
void addHistoryBoundaries(Cases& cases) {
  struct Start {
    const char* name;
    const char* script;
    int moves;
  };
  constexpr std::array<Start, 5> kStarts{
      {{"in mid-game", "0,0 1,0 0,1", 3},
       {"after X wins", "0,0 1,0 0,1 1,1 0,2", 5},
       {"after O wins", "0,0 1,0 0,1 1,1 2,2 1,2", 6},
       {"after a draw", "0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2", 9},
       {"after a reset", "0,0 1,0 0,1 undo reset", 0}}};
  for (const auto& [name, script, moves] : kStarts) {
    for (const std::string& travel :
         {std::string("undo"), std::string("undo redo"), fmt::format("jump {}", moves - 1),
          std::string("jump 0"), fmt::format("jump 0 jump {}", moves),
          fmt::format("jump {} redo jump {} jump -1", moves, moves + 1),
          fmt::format("jump 0 undo jump {} redo", moves + 1),
          std::string("jump 1 2,1 redo jump 3")}) {
      cases.push_back({.name = travel + ", " + name,
                       .commands = parseScript(fmt::format("{} {} 2,2 2,0", script, travel), {})});
    }
  }
}

/// Each row holds another mix of three marks, the first being `first`'s. Empty rows keep the mixes
/// apart.
TestCase mixesStartingWith(int first, const char* advice) {
  constexpr int kMixes = 16;
  constexpr int kMovesEach = 32;
  std::array<std::vector<Coord>, 4> cellsOfSeat;
  for (int mix = 0; mix < kMixes; ++mix) {
    const std::array seats{first, mix / 4, mix % 4};
    if (std::ranges::count(seats, first) == 3) continue;
    for (int col = 0; col < 3; ++col) cellsOfSeat[seats[col]].push_back({2 * mix, col});
  }
  TestCase mixes{"mixes of marks", advice, {2 * kMovesEach, 11, 3, 4}};
  for (int round = 0; round < std::ssize(cellsOfSeat[first]); ++round) {
    for (int seat = 0; seat < 4; ++seat) {
      const bool hasCell = round < std::ssize(cellsOfSeat[seat]);
      mixes.commands.push_back(
          {.coord = hasCell ? cellsOfSeat[seat][round] : Coord{2 * round, 4 + (2 * seat)}});
    }
  }
  return mixes;
}

/// Each of four seats wins in each direction, and so does the third of three.
void addMoreSeats(Cases& cases) {
  const Settings kFourSeats{5, 6, 3, 4};
  for (int axis = 0; axis < 4; ++axis) {
    for (int seat = 0; seat < 4; ++seat) {
      cases.push_back(winAlong(kFourSeats, seat, axis, {2, 2 + (axis / 3)}, seat % 3));
    }
  }
  cases.push_back(winAlong({4, 4, 4, 3}, /*seat=*/2, /*axis=*/0, {3, 0}, /*last=*/3));

  constexpr const char* kWeights =
      "Different marks make no line. If you add up weights, no mix may reach the sum of M equal "
      "marks.";
  cases.push_back(
      {"three different marks", kWeights, {3, 3, 3, 3}, parseScript("0,0 0,1 0,2", {})});
  for (int first = 0; first < 4; ++first) cases.push_back(mixesStartingWith(first, kWeights));
}

}  // namespace

std::vector<TestCase> coveringCases(JudgeLevel level) {
  Cases cases;
  switch (level) {
    case JudgeLevel::Basic:
      for (const int last : {2, 1, 0}) {
        addWholeLines(cases, /*side=*/3, /*seat=*/0, last, last == 2 ? kAllLines : kBothWays);
        addWholeLines(cases, /*side=*/3, /*seat=*/1, last, kOnlyForX);
      }
      for (std::vector<Command>& moves : nearMissGames()) {
        cases.push_back({.name = "near misses", .commands = std::move(moves)});
      }
      break;
    case JudgeLevel::Square:
      for (const int seat : {0, 1}) addWholeLines(cases, /*side=*/4, seat, std::nullopt);
      for (const int axis : {2, 3}) {
        cases.push_back(winAlong({5, 5, 5}, axis % 2, axis, {0, axis == 3 ? 4 : 0}, /*last=*/2));
      }
      addShortLines(cases, {5, 5, 5});
      break;
    case JudgeLevel::Board:
      addCornersAndEdges(cases);
      addShortLines(cases, kWide);
      addWrappedLines(cases);
      break;
    case JudgeLevel::History:
      addHistoryBoundaries(cases);
      break;
    case JudgeLevel::Players:
      addMoreSeats(cases);
      break;
  }
  return cases;
}

}  // namespace tictactoe
