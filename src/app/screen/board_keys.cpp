#include "screen/board_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "notation/notation.h"

namespace tictactoe {
namespace {

constexpr int kLeastByKey = 3;
constexpr int kLargestSideByKey = 19;

bool marksAreDigits(const SessionView& session) {
  return Notation(session.game.rules(), {}).dialect().marks.find_first_of("0123456789") !=
         std::string::npos;
}

KeyMeaning digit(Key pressed, const SessionView& session, BoardCursor& cursor) {
  const Look& look = session.setup.variant.look;
  const int number = static_cast<int>(pressed - '0');
  if (marksAreDigits(session)) {
    return Command{cursor.command(look).kind, cursor.coord, Mark{static_cast<char>(pressed)}};
  }
  if (look.movesByColumn) {
    const Coord top{0, number - session.setup.origin};
    if (session.game.rules().geometry().cellAt(top) != kNoCell) cursor.coord.col = top.col;
    return Command{Command::Kind::Drop, top, cursor.mark};
  }
  if (!digitsNameCells(session) || number == 0) {
    return "Move the cursor with the arrows, and press Enter.";
  }
  cursor.coord = {(number - 1) / 3, (number - 1) % 3};
  return cursor.command(look);
}

KeyMeaning resize(const GameSetup& setup, int step) {
  const BoardSize size{setup.settings.rows + step, setup.settings.cols + step};
  const bool isPastLimit = step > 0 ? std::max(size.rows, size.cols) > kLargestSideByKey
                                    : std::min(size.rows, size.cols) < kLeastByKey;
  if (!isPastLimit || !setup.variant.adjustable.size) return SetSize{size};
  return fmt::format("These keys give sides from {} to {}.", kLeastByKey, kLargestSideByKey);
}

KeyMeaning changeWinLength(const GameSetup& setup, int step) {
  const int length = setup.settings.winLength + step;
  const bool isPastLimit =
      length < kLeastByKey || length > std::max(setup.settings.rows, setup.settings.cols);
  if (!isPastLimit || !setup.variant.adjustable.winLength) return SetWinLength{length};
  return fmt::format("The win length cannot be {} here.", step > 0 ? "longer" : "shorter");
}

/// The first bot's seat, or else the second seat, goes to the next of these.
SetPlayers nextOpponent(std::vector<Participant> players) {
  constexpr std::array<std::string_view, 4> kOpponents{Participant::kHuman, "hard", "medium",
                                                       "easy"};
  const auto bot = std::ranges::find_if_not(players, &Participant::isHuman);
  std::string& kind = (bot == players.end() ? players[1] : *bot).kind;
  const auto current = std::min<std::size_t>(
      std::ranges::find(kOpponents, kind) - kOpponents.begin(), kOpponents.size() - 1);
  kind = kOpponents[(current + 1) % kOpponents.size()];
  return {players};
}

}  // namespace

KeyMeaning meaningOf(Key pressed, const SessionView& session, BoardCursor& cursor) {
  if (pressed == key::kEnter && session.nextMover == NextMover::PausedBot) return LetBotMove{};
  if (pressed == key::kEnter) return cursor.command(session.setup.variant.look);
  if (pressed >= '0' && pressed <= '9') return digit(pressed, session, cursor);
  if (pressed == 'u') return Command{Command::Kind::Undo};
  if (pressed == 'r') return Command{Command::Kind::Redo};
  if (pressed == 'n') return Command{Command::Kind::Reset};
  if (pressed == 'b') return BringBack{};
  if (pressed == 'x') return Rematch{};
  if (pressed == 'c') return nextOpponent(session.setup.players);
  if (pressed == '+' || pressed == '=' || pressed == '-') {
    return resize(session.setup, pressed == '-' ? -1 : 1);
  }
  if (pressed == '>' || pressed == '<') {
    return changeWinLength(session.setup, pressed == '<' ? -1 : 1);
  }
  return "";
}

bool digitsNameCells(const SessionView& session) {
  const Shape shape = session.game.rules().geometry().shape();
  return shape.rows == 3 && shape.cols == 3 && shape.layers == 1 &&
         !session.setup.variant.look.movesByColumn && !marksAreDigits(session);
}

}  // namespace tictactoe
