#include "notation/board_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {

namespace {

using Rows = std::vector<std::string>;

std::string inAscii(const std::string& row) {
  std::string symbols;
  for (const Glyph& glyph : glyphsOf(row)) {
    if (glyph.text.size() > 1) {
      throw InputError(inQuotes(glyph.text) + " is no mark. Write X, O, or . for an empty cell");
    }
    symbols += glyph.text;
  }
  return symbols;
}

bool areEqualInLength(const Rows& rows) {
  return std::ranges::all_of(rows,
                             [&](const std::string& row) { return row.size() == rows[0].size(); });
}

bool isSquare(const Rows& rows) { return areEqualInLength(rows) && rows[0].size() == rows.size(); }

void requireEqualLengths(const Rows& rows) {
  for (const std::string& row : rows) {
    if (row.size() == rows.front().size()) continue;
    throw InputError(fmt::format("the rows are ragged: {} has {}, but the first row has {}",
                                 inQuotes(row), counted(row.size(), "cell"), rows.front().size()));
  }
}

/// Nothing unless each row is two or more cells with one space between each two.
std::optional<Rows> withoutSeparators(const Rows& rows) {
  Rows cells;
  for (const std::string& row : rows) {
    cells.emplace_back();
    for (const std::string& word : split(trimmed(row), ' ')) {
      if (word.size() != 1) return std::nullopt;
      cells.back() += word;
    }
    if (cells.back().size() < 2) return std::nullopt;
  }
  return cells;
}

std::string shapeOf(const Rows& rows) {
  return areEqualInLength(rows) ? fmt::format("{}x{}", rows.size(), rows[0].size()) : "ragged";
}

}  // namespace

std::vector<std::string> rowsIn(const std::string& text, BoardSize usual) {
  Rows asTyped;
  for (const std::string& row : split(text, '/')) asTyped.push_back(inAscii(row));

  const std::optional<Rows> separated = withoutSeparators(asTyped);
  if (!separated || isSquare(asTyped)) {
    requireEqualLengths(asTyped);
    return asTyped;
  }
  const bool hasUsualSize = areEqualInLength(*separated) && std::ssize(*separated) == usual.rows &&
                            std::ssize(separated->front()) == usual.cols;
  if (isSquare(*separated) || hasUsualSize) return *separated;
  throw InputError(fmt::format(
      "it is {} if each space is an empty cell, and {} if spaces only separate the cells. Write . "
      "for an empty cell, and no spaces",
      shapeOf(asTyped), shapeOf(*separated)));
}

Board boardOf(const std::vector<std::string>& rows, const Rules& rules, const Board& start) {
  std::string marks;
  for (int seat = 0; seat < rules.seatCount(); ++seat) {
    for (const Mark mark : rules.marksOf(seatAt(seat))) marks += symbolOf(mark);
  }
  Board board(start.cellCount());
  Cell cell{0};
  for (const std::string& row : rows) {
    for (const char symbol : row) {
      const std::size_t found = marks.find(symbol) != std::string::npos
                                    ? marks.find(symbol)
                                    : lowerCase(marks).find(lowerCase({&symbol, 1}));
      if (symbol == symbolOf(start.at(cell))) {
        board.set(cell, start.at(cell));
      } else if (!start.isEmpty(cell) &&
                 (found == std::string::npos || Mark{marks[found]} != start.at(cell))) {
        throw InputError("it differs from the marks that this game starts with");
      } else if (found != std::string::npos) {
        board.set(cell, Mark{marks[found]});
      } else if (std::string_view("._- ").find(symbol) == std::string_view::npos) {
        throw InputError(inQuotes({&symbol, 1}) +
                         " is no mark in this game. Write . for an empty cell");
      }
      ++cell.index;
    }
  }
  return board;
}

}  // namespace tictactoe
