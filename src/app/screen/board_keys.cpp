#include "screen/board_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "screen/key_table.h"
#include "text/text.h"

namespace tictactoe {
namespace {

constexpr int kLeastByKey = 3;
constexpr int kLargestSideByKey = 19;

}  // namespace

Request meaningOfEnter(const SessionView& session, const BoardCursor& cursor) {
  if (session.nextMover == NextMover::PausedBot) return LetBotMove{};
  return cursor.command(session.gameView());
}

KeyMeaning meaningOfDigit(Key pressed, const SessionView& session, BoardCursor& cursor) {
  const GameView view = session.gameView();
  const int number = static_cast<int>(pressed - '0');
  if (marksAreDigits(session)) {
    return Command{cursor.command(view).kind, cursor.coord, Mark{static_cast<char>(pressed)}};
  }
  if (view.movesByColumn()) {
    const Coord top{0, number - session.setup.origin};
    if (session.game.rules().geometry().cellAt(top) != kNoCell) cursor.coord.col = top.col;
    return Command{Command::Kind::Drop, top, cursor.mark};
  }
  if (!digitsNameCells(session) || number == 0) {
    return "Move the cursor with the arrows, and press Enter.";
  }
  cursor.coord = {(number - 1) / 3, (number - 1) % 3};
  return cursor.command(view);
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

bool marksAreDigits(const SessionView& session) {
  return session.notation().dialect().marks.find_first_of("0123456789") != std::string::npos;
}

bool digitsNameCells(const SessionView& session) {
  const Shape shape = session.game.rules().geometry().shape();
  return shape.rows == 3 && shape.cols == 3 && shape.layers == 1 &&
         !session.gameView().movesByColumn() && !marksAreDigits(session);
}

std::string adviceOnTypedMark(Key pressed, const SessionView& session) {
  if (session.nextMover != NextMover::Person || pressed < 'a' || pressed > 'z') return "";
  const std::vector<Mark> marks = session.gameView().playableMarks();
  for (const Mark mark : marks) {
    const char symbol = symbolOf(mark);
    if (marks.size() == 1 || static_cast<Key>(lowerCase({&symbol, 1}).front()) != pressed) continue;
    return fmt::format("To place {}, choose it with {} and press {}.", symbol,
                       keyFor(Action::ChooseMark), keyFor(Action::Play));
  }
  return "";
}

}  // namespace tictactoe
