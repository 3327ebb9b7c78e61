#include "notation/notation.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/text.h"
#include "view/seats.h"

namespace tictactoe {

Notation::Notation(const Rules& rules, const GameLabels& labels)
    : geometry_(&rules.geometry()),
      dialect_{.hasLayers = geometry_->shape().layers > 1,
               .byColumn = labels.look.movesByColumn,
               .needsMark = true,
               .marks = "",
               .origin = labels.origin,
               .cols = geometry_->shape().cols} {
  for (int seat = 0; seat < rules.seatCount(); ++seat) {
    const std::span<const Mark> marks = rules.marksOf(seatAt(seat));
    dialect_.needsMark = dialect_.needsMark && marks.size() > 1;
    someSeatChooses_ = someSeatChooses_ || marks.size() > 1;
    for (const Mark mark : marks) {
      if (dialect_.marks.find(symbolOf(mark)) == std::string::npos) {
        dialect_.marks += symbolOf(mark);
      }
    }
    seatNames_.push_back(seatLabel(rules, labels, seatAt(seat)));
  }
}

Dialect Notation::dialectIn(const Position& position) const {
  Dialect dialect = dialect_;
  dialect.needsMark = dialect.needsMark && playableMarksIn(position).size() != 1;
  return dialect;
}

std::string Notation::nameOf(Move move) const {
  if (!dialect_.byColumn) return fullNameOf(move);
  return std::to_string(geometry_->coordOf(move.cell).col + dialect_.origin) +
         markSuffix(move.mark);
}

std::string Notation::fullNameOf(Move move) const {
  const int origin = dialect_.origin;
  const Coord coord = geometry_->coordOf(move.cell) + Coord{origin, origin, origin};
  const std::string layer = dialect_.hasLayers ? fmt::format("{},", coord.layer) : "";
  return layer + std::to_string(coord.row) + ',' + std::to_string(coord.col) +
         markSuffix(move.mark);
}

std::string Notation::markSuffix(Mark mark) const {
  return someSeatChooses_ ? std::string{'=', symbolOf(mark)} : "";
}

std::optional<Command> Notation::parse(std::string_view name) const {
  Command command;
  if (name.size() > 2 && name[name.size() - 2] == '=') {
    command.mark = Mark{name.back()};
    name.remove_suffix(2);
  }
  std::vector<int> numbers;
  for (const std::string& part : split(name, ',')) {
    const std::optional<int> number = wholeNumber(trimmed(part));
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  if (numbers.size() == 1 && dialect_.byColumn) {
    return Command{Command::Kind::Drop, {.col = dialect_.indexOf(numbers[0])}, command.mark};
  }
  if (numbers.size() != dialect_.numbersInCell()) return std::nullopt;
  command.coord = dialect_.coordOf(numbers);
  return command;
}

std::string Notation::statusOf(Outcome outcome) const {
  if (!outcome.isDecisive()) return outcome.isOver() ? "Draw" : "In Progress";
  return (outcome.kind == Outcome::Kind::Won ? "Winner: " : "Loser: ") + nameOf(outcome.seat);
}

std::optional<BoardSize> boardSizeIn(std::string_view text) {
  const std::vector<std::string> sides = split(lowerCase(text), 'x');
  const std::optional<int> rows = wholeNumber(trimmed(sides.front()));
  const std::optional<int> cols = wholeNumber(trimmed(sides.back()));
  if (sides.size() > 2 || !rows || !cols) return std::nullopt;
  return BoardSize{*rows, *cols};
}

std::string_view nameOf(MoveResult result) {
  switch (result) {
    case MoveResult::Accepted:
      return "accepted";
    case MoveResult::GameOver:
      return "game-over";
    case MoveResult::OffBoard:
      return "off-board";
    case MoveResult::Occupied:
      return "occupied";
    case MoveResult::NoSuchMove:
      return "no-such-move";
    case MoveResult::NotAllowed:
    case MoveResult::Busy:
      break;
  }
  return "not-allowed";
}

std::vector<std::string> rowsOf(const Game& game) {
  const int cols = game.rules().geometry().shape().cols;
  std::vector<std::string> rows(game.board().cellCount() / cols);
  for (Cell cell{0}; cell.index < game.board().cellCount(); ++cell.index) {
    rows[cell.index / cols] += symbolOf(game.board().at(cell));
  }
  return rows;
}

std::string plainReport(const Game& game, const Notation& notation) {
  const int rowsInLayer = game.rules().geometry().shape().rows;
  std::string report;
  int written = 0;
  for (const std::string& row : rowsOf(game)) {
    if (written > 0 && written % rowsInLayer == 0) report += '\n';
    report += row + '\n';
    ++written;
  }
  return report + notation.statusOf(game.outcome()) + '\n';
}

}  // namespace tictactoe
