#pragma once

#include <optional>
#include <vector>

#include "notation/command.h"
#include "notation/grammar/table_row.h"

namespace tictactoe {

/// The grammar of commands: bare, quoted, bracketed, in lists, or as the rows of a table.
///
/// Whatever could be read in two ways is a `SyntaxError`. docs/scripts.md lists the forms.
class ScriptParser {
 public:
  static constexpr int kDeepestNesting = 8;

  ScriptParser(TokenStream& tokens, Dialect dialect, CommandSink sink)
      : tokens_(tokens), dialect_(std::move(dialect)), sink_(std::move(sink)) {}

  /// Reads to the end of the line, or of a list that opens on it.
  void parseLine();

  [[nodiscard]] bool hasHeader() const { return header_.has_value(); }

  /// Forgets a line that failed.
  void skipLine();

 private:
  bool parseRow();
  bool parseRowOfNumbers();
  void parseItems(int depth);
  void parseItem(int depth);
  void parseBrackets(int depth);
  bool parseBracketedCell(int depth);
  void parseQuoted(int depth);
  void parseWord();
  void parseJumpTarget();
  void parseNumbers(int depth);
  bool seesCellInList();
  void parseColumnInList();

  [[nodiscard]] bool takesColumns() const { return dialect_.byColumn && !header_; }
  [[nodiscard]] Command placeAtNumbers() const { return {.coord = dialect_.coordOf(numbers_)}; }
  void requireOneColumn();
  [[nodiscard]] std::string partsOfAMove() const;
  Mark takeMark();
  Mark markOf(const Token* token);
  SyntaxError notAMove();
  void emit(const Command& command);

  TokenStream& tokens_;
  Dialect dialect_;
  CommandSink sink_;
  std::optional<TableHeader> header_;
  bool hasCommands_ = false;
  bool inQuotes_ = false;
  bool afterComma_ = false;
  int lineOfLastCommand_ = 0;
  TableRow row_;
  std::vector<int> numbers_;
};

}  // namespace tictactoe
