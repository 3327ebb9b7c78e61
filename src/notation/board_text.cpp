#include "notation/board_text.h"

#include <fmt/format.h>

#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {

std::vector<std::string> rowsIn(const std::string& text) {
  std::vector<std::string> rows;
  for (const std::string& row : split(text, '/')) {
    rows.emplace_back();
    for (const Glyph& glyph : glyphsOf(row)) {
      if (glyph.text.size() > 1) {
        throw InputError(inQuotes(glyph.text) + " is no mark. Write X, O, or . for an empty cell");
      }
      rows.back() += glyph.text;
    }
    if (rows.back().size() != rows.front().size()) {
      throw InputError(fmt::format("the rows are ragged: {} has {}, but the first row has {}",
                                   inQuotes(row), counted(rows.back().size(), "cell"),
                                   rows.front().size()));
    }
  }
  return rows;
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
