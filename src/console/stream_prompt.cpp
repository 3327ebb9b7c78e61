#include "tictactoe/console/stream_prompt.h"

#include <istream>
#include <ostream>

#include "console/wording.h"
#include "notation/apply_command.h"
#include "notation/notation.h"
#include "notation/script.h"

namespace tictactoe {
namespace {

std::optional<Command> oneMoveIn(const std::string& line, const Dialect& dialect) {
  try {
    const std::vector<Command> commands = parseScript(line, dialect);
    return commands.size() == 1 && commands[0].isMove() ? std::optional(commands[0]) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<Move> StreamPrompt::askForMove(const Position& position) {
  const Dialect dialect = Notation(position.rules(), labels_).dialectIn(position);
  while (const std::optional<std::string> line = ask("Your move: ")) {
    if (const std::optional<Command> move = oneMoveIn(*line, dialect)) {
      return moveOf(*move, position);
    }
    say("That is not a move. Type one move, such as " + dialect.example() + ", counting from " +
        std::to_string(dialect.origin) + ".");
  }
  return std::nullopt;
}

void StreamPrompt::explainRefusal(const Position& position, Move move, MoveResult /*reason*/) {
  say(refusalLine(position, labels_, move));
}

std::optional<std::string> StreamPrompt::ask(const std::string& question) {
  constexpr std::size_t kLongestLine = 1 << 20;
  while (true) {
    out_ << question << std::flush;
    if (afterCarriageReturn_ && in_.peek() == '\n') in_.ignore();
    std::string line;
    char byte = 0;
    while (in_.get(byte) && byte != '\n' && byte != '\r') {
      if (line.size() <= kLongestLine) line += byte;
    }
    afterCarriageReturn_ = byte == '\r';

    if (!in_ && line.empty()) break;
    if (line.size() <= kLongestLine) return line;
    say("That line is too long: the limit is 1 MiB.");
  }
  out_ << '\n';
  return std::nullopt;
}

void StreamPrompt::say(const std::string& text) { out_ << text << '\n'; }

}  // namespace tictactoe
