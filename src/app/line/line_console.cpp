#include "line/line_console.h"

#include <utility>

#include "line/instruction_requests.h"
#include "line/listings.h"
#include "notation/notation.h"
#include "notation/script.h"
#include "text/path.h"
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

void LineConsole::onEvent(const Game& game, GameEvent event) {
  if (event == GameEvent::Reset) mentionLeftGame();
  if (event == GameEvent::Played && game.outcome().isOver()) {
    prompt_.say(resultLine(game, labelsOf(session_.view().setup)) +
                " Type rematch to play again with sides swapped.");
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
  if (event.kind == SessionEvent::Kind::NewBoard) mentionLeftGame();
  if (event.kind == SessionEvent::Kind::PlayersChanged) {
    prompt_.say(listOf(scoreboard_.score(), session_.view().game, labelsOf(session_.view().setup)));
  }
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
  if (const std::optional<std::string> answer = answerTo(instruction)) {
    prompt_.say(*answer);
    return;
  }
  const std::variant<Request, std::string> meaning =
      requestFor(instruction, session_.view().setup, menus_);
  const std::string& path = instruction.argument;
  if (const auto* const text = std::get_if<std::string>(&meaning)) {
    prompt_.say(*text);
  } else if (instruction.word == "save" && session_.wouldReplace(pathOf(path)) &&
             !confirm(printable(path) + " exists. Replace it?")) {
    prompt_.say("Not saved.");
  } else {
    session_.send(std::get<Request>(meaning));
  }
}

/// Nothing if the instruction is no question.
std::optional<std::string> LineConsole::answerTo(const Instruction& question) {
  const SessionView now = session_.view();
  const std::string& word = question.word;
  if (word == "help") return helpFor(now.setup.variant, notationIn(now).dialect());
  if (!question.argument.empty()) return std::nullopt;
  if (word == "history") return listOf(now.game, labelsOf(now.setup));
  if (word == "score") return listOf(scoreboard_.score(), now.game, labelsOf(now.setup));
  if (word != "hint" && word != "analysis") return std::nullopt;

  if (now.game.outcome().isOver()) return kGameIsOver;
  if (word == "hint") {
    const std::optional<Move> move = hinter_.chooseMove(now.game.position());
    return move ? "Hint: " + notationIn(now).nameOf(*move) : "There is no hint.";
  }
  return now.game.rules().seatCount() > 2 ? kAnalysisNeedsTwoSeats
                                          : listOf(analyse_(now.game.position()), notationIn(now));
}

void LineConsole::mentionLeftGame() {
  if (session_.view().canBringBack) prompt_.say("Type back to bring back the game that you left.");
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
