#include "notation/grammar/column_picker.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

constexpr std::size_t kLongestRecord = 100'000;  // A spreadsheet may pad a row to 16,384 cells.

/// The parser's name for a column, or nothing for one that means nothing to it.
std::string meaningOfName(const std::string& name) {
  const std::string word = lowerCase(name);
  if (word == "column") return "col";
  if (word == "board") return "layer";
  return word == "layer" || word == "row" || word == "col" || word == "mark" ? word : "";
}

struct Record {
  std::vector<std::string> cells{""};
  bool isInQuotes = false;  ///< Then it goes on in the next line.
};

/// As in a CSV file, a quote counts only at the start of a cell, and no quote is kept.
Record recordIn(std::string_view text, char separator) {
  Record record;
  bool isQuotedCell = false;
  for (const char character : text) {
    std::string& cell = record.cells.back();
    if (character == '"' && (isQuotedCell || trimmed(cell).empty())) {
      isQuotedCell = true;
      record.isInQuotes = !record.isInQuotes;
    } else if (character == separator && !record.isInQuotes) {
      isQuotedCell = false;
      record.cells.emplace_back();
    } else {
      cell += character == '\n' ? ' ' : character;
    }
  }
  for (std::string& cell : record.cells) cell = trimmed(cell);
  if (separator == ' ') std::erase(record.cells, "");
  return record;
}

/// A header may stand behind a comment sign, as in `# col,row`. Alone in a cell, that sign names
/// the column of the moves' numbers.
std::string withoutCommentSign(const std::string& line) {
  if (!trimmed(line).starts_with('#')) return line;
  const std::size_t end = line.find_first_not_of("# ", line.find('#'));
  const std::string rest = line.substr(std::min(end, line.size()));
  return rest.find_first_of(",;\t") == 0 ? "number" + rest : rest;
}

bool isWord(const std::string& cell) {
  return !cell.empty() && lowerCase(cell).front() >= 'a' && lowerCase(cell).front() <= 'z';
}

bool isCommand(const std::string& cell) {
  const std::string text = lowerCase(cell);
  return text == "undo" || text == "redo" || text == "reset" ||
         (text.starts_with("jump ") && wholeNumber(text.substr(5)));
}

}  // namespace

bool ColumnPicker::Header::picks(std::size_t place) const {
  return std::ranges::count(picked, place) > 0;
}

ColumnPicker::int_type ColumnPicker::underflow() {
  piece_ = nextPiece();
  setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
  return piece_.empty() ? traits_type::eof() : traits_type::to_int_type(piece_.front());
}

std::string ColumnPicker::nextPiece() {
  if (!header_ && (!mayFindHeader_ || line_ > kMostTitleLines)) {
    std::array<char, 4096> chunk{};
    return {chunk.data(), static_cast<std::size_t>(text_.sgetn(chunk.data(), chunk.size()))};
  }

  std::string line = readLine();
  if (line.size() > kLongestRecord && !header_) {
    mayFindHeader_ = false;
    return line;
  }
  const std::string uncommented = withoutCommentSign(line);
  if (std::optional<Header> header = headerIn(uncommented)) {
    line = uncommented;
    const auto isPassedOver = [](const std::string& name) {
      return !name.empty() && meaningOfName(name).empty();
    };
    const bool isPlain =
        std::ranges::is_sorted(header->picked) && std::ranges::none_of(header->names, isPassedOver);
    header_ = isPlain ? std::nullopt : std::move(header);
  }
  return header_ && !line.empty() ? picked(std::move(line), *header_) : line;
}

/// With `\n` for any kind of line end. It stops just past `kLongestRecord`.
std::string ColumnPicker::readLine() {
  ++line_;
  std::string line;
  while (line.size() <= kLongestRecord && !line.ends_with('\n')) {
    const int_type character = text_.sbumpc();
    if (character == traits_type::eof()) break;
    if (character == '\r' && text_.sgetc() == '\n') continue;
    line += character == '\r' ? '\n' : traits_type::to_char_type(character);
  }
  return line;
}

std::optional<ColumnPicker::Header> ColumnPicker::headerIn(const std::string& line) const {
  if (lowerCase(line).find("row") == std::string::npos) return std::nullopt;
  for (const char separator : {',', ';', '\t', ' '}) {
    Header header{.separator = separator, .names = recordIn(line, separator).cells, .picked = {}};
    Cells meanings(header.names.size());
    std::ranges::transform(header.names, meanings.begin(), meaningOfName);
    const auto countOf = [&](const char* meaning) { return std::ranges::count(meanings, meaning); };
    // Among other words, these two are part of a title.
    if (countOf("row") == 0 || countOf("col") == 0 || (separator == ' ' && countOf("") > 0)) {
      continue;
    }

    for (const char* meaning : {"layer", "row", "col", "mark"}) {
      if (countOf(meaning) > 1) refuse(fmt::format("two columns are called {}", meaning));
      if (countOf(meaning) == 1) {
        header.picked.push_back(std::ranges::find(meanings, meaning) - meanings.begin());
      }
    }
    return header;
  }
  return std::nullopt;
}

std::string ColumnPicker::picked(std::string text, const Header& header) {
  Cells cells = recordIn(text, header.separator).cells;
  if (trimmed(text).starts_with('#')) {
    const auto holdsNumber = [&](std::size_t place) {
      return place < cells.size() && wholeNumber(cells[place]);
    };
    if (header.picks(0) || std::ranges::none_of(header.picked, holdsNumber)) return text;
    refuse("this could be a comment or a move. Remove the line, or the # at its start");
  }

  const int firstLine = line_;
  text = withRestOfQuote(std::move(text), header.separator);
  cells = recordIn(text, header.separator).cells;
  if (cells.size() == 1 && !cells.front().empty()) {
    if (isWord(cells.front())) return text;  // A command, such as undo.
    refuse(inQuotes(cells.front()) + " does not have the columns of the header");
  }
  cells.resize(std::max(cells.size(), header.names.size()));
  requireNothingLost(cells, header);
  return fmt::format("{}{}", fmt::join(valuesIn(cells, header), ","),
                     std::string(line_ - firstLine + 1, '\n'));
}

/// A quoted cell may go on over several lines.
std::string ColumnPicker::withRestOfQuote(std::string text, char separator) {
  constexpr int kMostLines = 100;
  const int firstLine = line_;
  while (recordIn(text, separator).isInQuotes) {
    if (line_ - firstLine == kMostLines || text.size() > kLongestRecord) {
      line_ = firstLine;
      refuse("a quote is never closed");
    }
    text += readLine();
  }
  if (text.size() > kLongestRecord) refuse("this row is too long");
  return text;
}

void ColumnPicker::requireNothingLost(const Cells& cells, const Header& header) const {
  const bool hasNoMove =
      std::ranges::all_of(header.picked, [&](std::size_t place) { return cells[place].empty(); });
  for (std::size_t place = 0; place < cells.size(); ++place) {
    const std::string& cell = cells[place];
    if (!cell.empty() && (place >= header.names.size() || header.names[place].empty())) {
      refuse(inQuotes(cell) +
             " is in a column with no name. Remove an index, and put quotes around a remark that "
             "has commas");
    }
    if (hasNoMove && isCommand(cell)) {
      refuse(inQuotes(cell) + " could be a remark or a command. A command belongs under row");
    }
  }
}

ColumnPicker::Cells ColumnPicker::valuesIn(const Cells& cells, const Header& header) const {
  // In `jump,2` the order is that of the words, and not that of the columns.
  std::vector<std::size_t> order = header.picked;
  if (lowerCase(cells[std::ranges::min(order)]) == "jump") std::ranges::sort(order);

  Cells values;
  for (const std::size_t place : order) {
    const std::string withoutComment = cells[place].substr(0, cells[place].find(" #"));
    const std::string value(trimmed(withoutComment));
    if (!isWord(value) && value.find_first_of(",; \t") != std::string::npos) {
      refuse(inQuotes(value) + " does not fit one column of the header. Write whole numbers");
    }
    values.push_back(value);
  }
  return values;
}

void ColumnPicker::refuse(const std::string& why) const {
  throw InputError(fmt::format("line {}: {}", line_, why));
}

}  // namespace tictactoe
