#include "old_console/table.h"

#include <algorithm>

#include "notation/apply_command.h"
#include "old_console/wording.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe::inline old {
namespace {

Reply refusalFor(const std::exception& error) {
  std::string text = printable(error.what()) + ".";
  if (text.starts_with("cannot ")) text.front() = 'C';
  return {false, text};
}

/// No shell reads these names, and a file called `~` would be dangerous to delete.
bool meansHome(const std::filesystem::path& path) { return !path.empty() && *path.begin() == "~"; }

constexpr const char* kNoHome = "~ has no meaning here. Write the folder's full path.";

}  // namespace

Reply Table::apply(const Command& command) {
  if (command.isMove() && isBotsTurn()) return {false, "It is the bot's turn."};
  if (command.kind == Command::Kind::Undo || command.kind == Command::Kind::Redo) {
    return stepToPerson(command);
  }
  const MoveResult result = applyCommand(command, game());
  if (result != MoveResult::Accepted) return {false, whyRefused(record_, command, result)};
  if (command.kind == Command::Kind::Reset) file_.clear();
  return {};
}

Reply Table::stepToPerson(const Command& command) {
  const int start = game().history().cursor();
  MoveResult result = applyCommand(command, game());
  while (result == MoveResult::Accepted && isBotsTurn() && hasPerson()) {
    result = applyCommand(command, game());
  }

  // Only bots have moved so far, and taking that back would leave the game waiting for nothing.
  if (result != MoveResult::Accepted && command.kind == Command::Kind::Undo &&
      game().history().cursor() != start) {
    std::ignore = game().jumpTo(start);
  }
  if (game().history().cursor() == start) return {false, whyRefused(record_, command, result)};
  return {};
}

bool Table::hasPerson() const {
  return std::ranges::count(record_.setup.players, "human", &Participant::kind) > 0;
}

bool Table::isBotsTurn() const {
  return !record_.game.outcome().isOver() &&
         record_.setup.players[indexOf(record_.game.toMove())].kind != "human";
}

bool Table::isBotDue() const {
  return isBotsTurn() && record_.game.history().cursor() == record_.game.history().size();
}

Reply Table::setSize(BoardSize size) {
  Choices choices = record_.setup.choices();
  choices.size = size;
  const auto startWithWinLengthUpTo = [&](int most) {
    if (choices.winLength) choices.winLength = std::min(*choices.winLength, most);
    return startNew(record_.setup.variant, choices, record_.setup.players);
  };
  // Some variants need a line to fit the shorter side too.
  const Reply reply = startWithWinLengthUpTo(std::max(size.rows, size.cols));
  return reply.accepted ? reply : startWithWinLengthUpTo(std::min(size.rows, size.cols));
}

Reply Table::setWinLength(int winLength) {
  Choices choices = record_.setup.choices();
  choices.winLength = winLength;
  return startNew(record_.setup.variant, choices, record_.setup.players);
}

Reply Table::setVariant(const Variant& variant) {
  if (variant.name == record_.setup.variant.name) return {false, "That is the variant in play."};
  Choices choices;
  if (variant.adjustable.seats) choices.seats = record_.setup.settings.seats;
  return startNew(variant, choices, record_.setup.players);
}

Reply Table::setPlayers(std::vector<Participant> players) {
  if (players.size() == record_.setup.players.size()) {
    record_.setup.players = std::move(players);
    return {};
  }
  Choices choices = record_.setup.choices();
  choices.seats = static_cast<int>(players.size());
  return startNew(record_.setup.variant, choices, std::move(players));
}

Reply Table::save(const std::filesystem::path& path) {
  if (meansHome(path)) return {false, kNoHome};
  try {
    store_.save(path, record_.setup, record_.game);
  } catch (const WriteError& error) {
    return refusalFor(error);
  }
  file_ = path;
  return {true, "Saved to " + printable(path.string()) + "."};
}

Reply Table::load(const std::filesystem::path& path) {
  if (meansHome(path)) return {false, kNoHome};
  try {
    replaceGame(store_.load(path));
  } catch (const InputError& error) {
    return refusalFor(error);
  }
  file_ = path;
  return {true, "Opened " + printable(path.string()) + "."};
}

bool Table::wouldReplace(const std::filesystem::path& path) const {
  return path.lexically_normal() != file_.lexically_normal() && store_.exists(path);
}

Reply Table::startNew(const Variant& variant, const Choices& choices,
                      std::vector<Participant> players) {
  try {
    replaceGame(factory_.create(variant, choices, std::move(players)));
  } catch (const std::invalid_argument& error) {
    return {false, "No change: " + refusalFor(error).text};
  }
  file_.clear();
  return {};
}

void Table::replaceGame(PreparedGame record) {
  record_ = std::move(record);
  relay_ = game().subscribe(*this);
  observers_.notify(game(), GameEvent::Reset);
}

}  // namespace tictactoe::inline old
