#include "line/line_console.h"

#include <fmt/format.h>

#include <utility>

#include "line/listings.h"
#include "notation/notation.h"
#include "notation/script.h"
#include "text/text.h"
#include "view/wording.h"

namespace tictactoe {
namespace {

Notation notationIn(const SessionView& session) {
  return {session.game.rules(), session.setup.variant.look, session.setup.origin};
}

}  // namespace

void LineConsole::run() {
  prompt_.say("Type a move, such as " + notationIn(session_.view()).dialect().example() +
              ", or help.");
  board_.setLabels(labelsOf(session_.view().setup));
  board_.draw(session_.view().game);
  while (true) {
    letBotsMove();
    if (session_.view().nextMover == NextMover::PausedBot) {
      prompt_.say("The bot waits here. Type go to let it move, or redo.");
    }
    const std::string line = nextLine_ ? *nextLine_ : prompt_.ask("> ").value_or("quit");
    nextLine_.reset();
    const std::optional<Instruction> instruction = instructionIn(line);
    if (!instruction) {
      playScript(line);
    } else if (instruction->word == "quit") {
      return;
    } else {
      follow(*instruction);
    }
  }
}

void LineConsole::onSessionEvent(const SessionEvent& event) {
  // After a refusal, the rest of the line was meant for another position.
  const bool dropsCommands = event.isFailure() && !std::exchange(restOfLine_, {}).empty();
  if (!event.message.empty()) {
    prompt_.say(event.message + (dropsCommands ? " The rest of the line was not played." : ""));
  }
  board_.setLabels(labelsOf(session_.view().setup));
  if (event.replacesGame()) board_.draw(session_.view().game);
}

void LineConsole::playScript(const std::string& line) {
  try {
    const std::vector<Command> commands = parseScript(line, notationIn(session_.view()).dialect());
    restOfLine_.assign(commands.begin(), commands.end());
  } catch (const SyntaxError& error) {
    prompt_.say(printable(error.problem()) + ". Type help for more.");
  } catch (const InputError& error) {
    prompt_.say(printable(error.what()) + ".");
  }
  while (!restOfLine_.empty()) {
    const Command command = restOfLine_.front();
    restOfLine_.pop_front();
    session_.send(command);
    if (!restOfLine_.empty()) letBotsMove();
  }
}

void LineConsole::follow(const Instruction& instruction) {
  const std::string& word = instruction.word;
  if (word == "size" || word == "win") {
    changeBoard(instruction);
  } else if (word == "save" || word == "load") {
    useFile(instruction);
  } else if (word == "help") {
    prompt_.say(helpFor(session_.view().setup.variant, notationIn(session_.view()).dialect()));
  } else if (!instruction.argument.empty()) {
    prompt_.say(word + " stands alone on its line.");
  } else if (word == "history") {
    prompt_.say(listOf(session_.view().game, labelsOf(session_.view().setup)));
  } else if (word == "hint") {
    hint();
  } else {
    session_.send(LetBotMove{});
  }
}

void LineConsole::changeBoard(const Instruction& instruction) {
  const std::optional<int> number = wholeNumber(instruction.argument);
  const std::optional<BoardSize> size = boardSizeIn(instruction.argument);
  if (instruction.word == "win" && number) {
    session_.send(SetWinLength{*number});
  } else if (instruction.word == "size" && size) {
    session_.send(SetSize{*size});
  } else {
    prompt_.say(instruction.word == "win" ? "win needs a whole number, as in win 3."
                                          : "size needs N or ROWSxCOLS, as in size 4 or size 6x7.");
  }
}

void LineConsole::useFile(const Instruction& instruction) {
  const std::string& path = instruction.argument;
  if (path.empty() || path.find('\0') != std::string::npos) {
    prompt_.say(fmt::format("{0} needs a file name, as in {0} game.json.", instruction.word));
  } else if (instruction.word == "load") {
    session_.send(OpenGame{path});
  } else if (session_.wouldReplace(path) && !confirm(printable(path) + " exists. Replace it?")) {
    prompt_.say("Not saved.");
  } else {
    session_.send(SaveGame{path});
  }
}

void LineConsole::hint() {
  const SessionView now = session_.view();
  const std::optional<Move> move =
      now.game.outcome().isOver() ? std::nullopt : hinter_.chooseMove(now.game.position());
  prompt_.say(move ? "Hint: " + notationIn(now).nameOf(*move) : kGameIsOver);
}

void LineConsole::letBotsMove() {
  while (session_.advance()) {
  }
}

/// A line that is neither yes nor no counts as no, and is then taken as the next line.
bool LineConsole::confirm(const std::string& question) {
  const std::optional<std::string> line = prompt_.ask(question + " [y/N] ");
  const std::string answer = lowerCase(trimmed(line.value_or("")));
  if (answer == "y" || answer == "yes") return true;
  if (answer != "n" && answer != "no") nextLine_ = line;
  return false;
}

}  // namespace tictactoe
