#include "old_console/line/line_console.h"

#include <fmt/core.h>

#include "old_console/line/human_player.h"
#include "old_console/wording.h"
#include "text/errors.h"
#include "text/text.h"
#include "tictactoe/core/match.h"

namespace tictactoe::inline old {

void LineConsole::run() {
  prompt_.say(fmt::format("Type a move, such as {}, or help.",
                          notationOf(table_.record()).dialect().example()));
  while (true) {
    view_.drawIfStale();
    if (table_.isBotsTurn() && !table_.isBotDue()) {
      prompt_.say("The bot waits here. Type go to let it move, or redo.");
    } else {
      playMatch();
    }

    const Request request = prompt_.peek();
    prompt_.pop();
    const auto* const instruction = std::get_if<Instruction>(&request);
    if (instruction != nullptr && instruction->word == "quit") return;
    const Reply reply =
        instruction != nullptr ? follow(*instruction) : table_.apply(std::get<Command>(request));
    if (!reply.accepted) {
      prompt_.refuse(reply.text);
    } else if (!reply.text.empty()) {
      prompt_.say(reply.text);
    }
  }
}

void LineConsole::playMatch() {
  const PreparedGame& record = table_.record();
  std::vector<std::unique_ptr<Player>> players;
  std::vector<std::reference_wrapper<Player>> seats;
  for (const Participant& player : record.setup.players) {
    players.push_back(player.kind == "human"
                          ? std::make_unique<HumanPlayer>(player.name, prompt_, record)
                          : makeBot_(player.kind, {}));
    seats.emplace_back(*players.back());
  }
  Match(table_.game(), seats).play();
}

Reply LineConsole::follow(const Instruction& instruction) {
  const std::string& word = instruction.word;
  if (word == "size" || word == "win") return changeBoard(instruction);
  if (word == "save" || word == "load") return useFile(instruction);
  if (word == "help") return {true, help()};
  if (!instruction.argument.empty()) return {false, word + " stands alone on its line."};
  if (word == "history") return {true, history()};
  return word == "hint" ? hint() : letBotPlay();
}

Reply LineConsole::changeBoard(const Instruction& instruction) {
  if (instruction.word == "win") {
    const std::optional<int> length = wholeNumber(instruction.argument);
    return length ? table_.setWinLength(*length)
                  : Reply{false, "win needs a whole number, as in win 3."};
  }
  if (instruction.argument.empty()) {
    return {false, "size needs a number, as in size 4 or size 6x7."};
  }
  try {
    return table_.setSize(parseBoardSize(instruction.argument));
  } catch (const InputError& error) {
    return {false, std::string(error.what()) + "."};
  }
}

Reply LineConsole::useFile(const Instruction& instruction) {
  const std::string& path = instruction.argument;
  if (path.empty() || path.find('\0') != std::string::npos) {
    return {false, fmt::format("{0} needs a file name, as in {0} game.json.", instruction.word)};
  }
  if (instruction.word == "load") return table_.load(path);
  if (table_.wouldReplace(path) && !prompt_.confirm(printable(path) + " exists. Replace it?")) {
    return {true, "Not saved."};
  }
  return table_.save(path);
}

Reply LineConsole::hint() {
  const std::optional<Move> move = makeBot_("hard", {})->chooseMove(table_.game().position());
  if (!move) return {false, whyRefused(table_.record(), {}, MoveResult::GameOver)};
  return {true, "Hint: " + notationOf(table_.record()).nameOf(*move)};
}

Reply LineConsole::letBotPlay() {
  if (!table_.isBotsTurn()) return {false, "No bot is waiting to move."};
  playMatch();
  return {};
}

std::string LineConsole::help() const {
  const PreparedGame& record = table_.record();
  const Dialect dialect = notationOf(record).dialect();
  const std::string cell =
      (dialect.hasLayers ? lowerCase(record.setup.variant.look.layerName) + ", " : "") +
      "row and column";
  return fmt::format(
      "{}: {}\n"
      "  {:<12}make a move: its {}{}, counted from 0\n"
      "  undo, redo  take a move back, or play it again\n"
      "  history     list the moves\n"
      "  jump K      show the position after K moves\n"
      "  hint        suggest a move\n"
      "  go          let a waiting bot move\n"
      "  reset       start a new game\n"
      "  size N      start a new game on N x N or ROWSxCOLS; M stays, if it fits\n"
      "  win M       start a new game with M in a row\n"
      "  save FILE   save the game\n"
      "  load FILE   open a saved game\n"
      "  quit        leave",
      record.setup.variant.name, record.setup.variant.summary, dialect.example(),
      dialect.byColumn ? "column" : cell, dialect.needsMark ? " and mark" : "");
}

std::string LineConsole::history() const {
  const MoveHistory& history = table_.record().game.history();
  if (history.size() == 0) return "No moves yet.";
  std::string text = "Moves:";
  int number = 0;
  for (const Move move : history.moves()) {
    ++number;
    const char* const ifNotUndone = number == history.cursor() ? "  <- now" : "";
    text += fmt::format("\n{:>4}. {} {}{}", number, symbolOf(move.mark),
                        notationOf(table_.record()).nameOf(move),
                        number > history.cursor() ? "  (undone)" : ifNotUndone);
  }
  return text;
}

}  // namespace tictactoe::inline old
