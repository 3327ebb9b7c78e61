#include "line/line_console.h"

#include <utility>

#include "line/listings.h"
#include "notation/script.h"
#include "text/path.h"
#include "text/text.h"

namespace tictactoe {

void LineConsole::run() {
  introduceGame();
  board_.setLabels(labelsOf(session_.view().setup));
  board_.draw(session_.view().game);
  while (true) {
    letBotsMove();
    if (const std::string failure = session_.view().autosaveFailure; !failure.empty()) {
      prompt_.say("Warning: autosave failed: " + failure);
    }
    if (session_.view().nextMover == NextMover::PausedBot) {
      prompt_.say("The bot waits here. Type go to let it move, or redo.");
    }
    const std::optional<std::string> line =
        nextLine_ ? std::exchange(nextLine_, {}) : prompt_.ask("> ");
    if (!line) return;

    const std::optional<Instruction> instruction = instructionIn(*line);
    if (!instruction) {
      playScript(*line);
    } else if (instruction->word != Word::Quit) {
      follow(*instruction);
    } else if (mayLeave()) {
      return;
    }
  }
}

void LineConsole::onEvent(const Game& game, GameEvent event) {
  if (event == GameEvent::Reset) mentionLeftGame();
  if (event == GameEvent::Played && game.outcome().isOver()) {
    prompt_.say(resultLine(session_.view().gameView(), game.outcome()) +
                " Type rematch to play again with sides swapped.");
  }
}

void LineConsole::onSessionEvent(const SessionEvent& event) {
  const SessionView now = session_.view();
  board_.setLabels(labelsOf(now.setup));
  if (event.replacesGame()) {
    if (now.setup.variant.name != variantIntroduced_) introduceGame();
    board_.draw(now.game);
  }
  if (event.kind == SessionEvent::Kind::NewBoard) mentionLeftGame();
  if (event.kind == SessionEvent::Kind::PlayersChanged) {
    prompt_.say(listOf(scoreboard_.score(), now.gameView()));
  }
}

void LineConsole::playScript(const std::string& line) {
  std::vector<Command> commands;
  try {
    const SessionView now = session_.view();
    commands = parseScript(line, now.notation().dialectIn(now.game.position()));
  } catch (const SyntaxError& error) {
    prompt_.say(printable(error.problem()) + ". Type help for more.");
  } catch (const InputError& error) {
    prompt_.say(printable(error.what()) + ".");
  }

  for (std::size_t index = 0; index < commands.size(); ++index) {
    const bool isLast = index + 1 == commands.size();
    const Answer answer = session_.send(commands[index]);
    if (answer.isFailure()) {
      // The rest of the line was meant for another position.
      prompt_.say(answer.message + (isLast ? "" : " The rest of the line was not played."));
      return;
    }
    if (!isLast) letBotsMove();
  }
}

void LineConsole::follow(const Instruction& instruction) {
  const Meaning meaning = meaningOf(instruction);
  if (const auto* const text = std::get_if<std::string>(&meaning)) {
    prompt_.say(*text);
    return;
  }
  const std::string& path = instruction.argument;
  if (instruction.word == Word::Save && session_.wouldReplace(pathOf(path)) &&
      !confirm(printable(path) + " exists. Replace it?")) {
    prompt_.say("Not saved.");
    return;
  }
  const Answer answer = session_.send(std::get<Request>(meaning));
  if (!answer.message.empty()) prompt_.say(answer.message);
}

Meaning LineConsole::meaningOf(const Instruction& instruction) {
  const SessionView now = session_.view();
  const auto& [word, argument] = instruction;
  const bool standsAlone = entryOf(word).argument.empty() && word != Word::Help;
  if (standsAlone && !argument.empty()) {
    return std::string(entryOf(word).name) + " stands alone on its line.";
  }

  switch (word) {
    case Word::Help:
      return helpFor(now.gameView(), now.notation().dialect());
    case Word::History:
      return listOf(now.game, labelsOf(now.setup));
    case Word::Hint:
      return hint();
    case Word::Analysis:
      return analysis();
    case Word::Score:
      return listOf(scoreboard_.score(), now.gameView());
    case Word::Go:
      return LetBotMove{};
    case Word::Back:
      return BringBack{};
    case Word::Rematch:
      return Rematch{};
    case Word::Players:
      return playersFrom(argument, now.setup.players, surroundings_.playerKinds);
    case Word::Variant:
      return variantFrom(argument, surroundings_.catalogue, now.setup);
    case Word::Option:
      return optionsFrom(argument, now.setup);
    case Word::Size:
      return sizeFrom(argument);
    case Word::Win:
      return winLengthFrom(argument);
    case Word::Save:
    case Word::Load:
      return fileFrom(instruction);
    case Word::Recent:
      if (argument.empty() || !listedGames_) listedGames_ = surroundings_.recentGames();
      return recentFrom(argument, *listedGames_);
    case Word::Quit:  // It ends `run`, and never comes here.
      break;
  }
  return "";
}

std::string LineConsole::hint() {
  const SessionView now = session_.view();
  if (now.game.outcome().isOver()) return kGameIsOver;
  const std::optional<Move> move = hinter_.chooseMove(now.game.position());
  return move ? "Hint: " + now.notation().nameOf(*move) : "There is no hint.";
}

std::string LineConsole::analysis() {
  const SessionView now = session_.view();
  if (now.game.outcome().isOver()) return kGameIsOver;
  if (now.game.rules().seatCount() > 2) return kAnalysisNeedsTwoSeats;
  return listOf(analyse_(now.game.position()), now.notation());
}

bool LineConsole::mayLeave() {
  const Answer answer = session_.send(Quit{});
  if (answer.isFailure()) prompt_.say(answer.message);
  return !answer.isFailure();
}

void LineConsole::introduceGame() {
  const SessionView now = session_.view();
  variantIntroduced_ = now.setup.variant.name;
  prompt_.say(rulesFor(now.gameView()));
  prompt_.say("Type a move, such as " + now.notation().dialect().example() + ", or help.");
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
