#include "old_console/screen/screen_controller.h"

#include <fmt/core.h>

#include <algorithm>

namespace tictactoe::inline old {
namespace {

constexpr int kLeastByKey = 3;
constexpr int kLargestSideByKey = 19;

/// The mover's marks that can be placed somewhere.
std::vector<Mark> playableMarks(const Game& game) {
  std::vector<Mark> marks;
  for (const Mark mark : game.rules().marksOf(game.toMove())) {
    Cell cell{0};
    while (game.board().contains(cell) &&
           game.position().check({cell, mark}) != MoveResult::Accepted) {
      ++cell.index;
    }
    if (game.board().contains(cell)) marks.push_back(mark);
  }
  return marks;
}

}  // namespace

Command commandAtCursor(const PreparedGame& record, const ScreenState& state) {
  return {record.setup.variant.look.movesByColumn ? Command::Kind::Drop : Command::Kind::Place,
          state.cursor, state.mark};
}

ScreenController::ScreenController(Table& table, Thinker& thinker, ScreenState& state)
    : table_(table),
      state_(state),
      searches_(table, thinker, state),
      dialogs_(table, state),
      subscription_(table.subscribe(searches_)) {
  resetCursorAndMark();
}

void ScreenController::handle(Action action, char32_t typed) {
  if (action == Action::None) return;
  state_.message.clear();
  state_.warning.clear();
  if (action == Action::Quit) {
    state_.quit = true;
    searches_.cancel();
  } else if (state_.focus != Focus::Board && state_.focus != Focus::MoveList) {
    const bool keepsBoard = state_.focus == Focus::PlayersMenu;
    if (!dialogs_.handle(action, typed)) return;
    searches_.cancel();
    if (!keepsBoard) resetCursorAndMark();
  } else if (state_.focus == Focus::Board || !inMoveList(action)) {
    onBoard(action);
    if (state_.focus == Focus::MoveList) state_.selected = table_.game().history().cursor();
  }
}

void ScreenController::click(Coord cell) {
  if (state_.focus != Focus::Board && state_.focus != Focus::MoveList) return;
  state_.focus = Focus::Board;
  state_.cursor = cell;
  handle(Action::Confirm);
}

void ScreenController::update() {
  searches_.update();
  chooseMark(0);
}

bool ScreenController::inMoveList(Action action) {
  if (action == Action::MoveList || action == Action::Cancel) {
    state_.focus = Focus::Board;
  } else if (action == Action::Confirm) {
    report(table_.apply({.kind = Command::Kind::Jump, .ply = state_.selected}));
    state_.focus = Focus::Board;
  } else if (isMotion(action)) {
    state_.selected = movedSelection(state_.selected, table_.game().history().size() + 1, action);
  } else {
    return false;
  }
  return true;
}

void ScreenController::onBoard(Action action) {
  switch (action) {
    case Action::Confirm:
      place();
      break;
    case Action::NextMark:
      chooseMark(1);
      break;
    case Action::Undo:
      report(table_.apply({Command::Kind::Undo}));
      break;
    case Action::Redo:
      report(table_.apply({Command::Kind::Redo}));
      break;
    case Action::NewGame:
      reportNewGame(table_.apply({Command::Kind::Reset}));
      break;
    case Action::MoveList:
      state_.focus = Focus::MoveList;
      break;
    case Action::Grow:
      resize(1);
      break;
    case Action::Shrink:
      resize(-1);
      break;
    case Action::Lengthen:
      changeWinLength(1);
      break;
    case Action::Shorten:
      changeWinLength(-1);
      break;
    case Action::Hint:
      searches_.requestHint();
      break;
    case Action::Analyse:
      searches_.toggleAnalysis();
      break;
    case Action::Variants:
      dialogs_.open(Focus::VariantMenu);
      break;
    case Action::Players:
      dialogs_.open(Focus::PlayersMenu);
      break;
    case Action::Save:
      dialogs_.open(Focus::SaveAs);
      break;
    case Action::Open:
      dialogs_.open(Focus::Open);
      break;
    case Action::Help:
      dialogs_.open(Focus::Help);
      break;
    default:
      moveCursor(action);
  }
}

/// Layers lie side by side, so left and right run on through them.
void ScreenController::moveCursor(Action action) {
  const Shape shape = table_.game().rules().geometry().shape();
  Coord& cursor = state_.cursor;
  int across = (cursor.layer * shape.cols) + cursor.col;
  if (action == Action::Left) --across;
  if (action == Action::Right) ++across;
  if (action == Action::First || action == Action::Last) {
    across = action == Action::First ? 0 : shape.layers * shape.cols;
  } else {
    cursor.row = movedSelection(cursor.row, shape.rows, action);
  }
  across = std::clamp(across, 0, (shape.layers * shape.cols) - 1);
  cursor.layer = across / shape.cols;
  cursor.col = across % shape.cols;
}

void ScreenController::place() {
  if (table_.isBotsTurn() && !table_.isBotDue()) {
    searches_.letBotMove();
  } else {
    report(table_.apply(commandAtCursor(table_.record(), state_)));
  }
}

void ScreenController::resize(int step) {
  const Settings& now = table_.record().setup.settings;
  const BoardSize size{now.rows + step, now.cols + step};
  const bool pastLimit = step > 0 ? std::max(size.rows, size.cols) > kLargestSideByKey
                                  : std::min(size.rows, size.cols) < kLeastByKey;
  if (pastLimit && table_.record().setup.variant.adjustable.size) {
    state_.message =
        fmt::format("These keys give sides from {} to {}.", kLeastByKey, kLargestSideByKey);
    return;
  }
  reportNewGame(table_.setSize(size));
}

void ScreenController::changeWinLength(int step) {
  const Settings& now = table_.record().setup.settings;
  const int length = now.winLength + step;
  const int longest = std::max(now.rows, now.cols);
  if ((length < kLeastByKey || length > longest) &&
      table_.record().setup.variant.adjustable.winLength) {
    state_.message =
        fmt::format("The win length cannot be {} here.", step > 0 ? "longer" : "shorter");
    return;
  }
  reportNewGame(table_.setWinLength(length));
}

/// A step of 0 keeps the mark if it can still be played.
void ScreenController::chooseMark(int step) {
  const std::span<const Mark> owned = table_.game().rules().marksOf(table_.game().toMove());
  const std::vector<Mark> marks =
      owned.size() > 1 ? playableMarks(table_.game()) : std::vector<Mark>{};
  if (marks.empty()) {
    state_.mark = owned.front();
    if (step != 0) state_.message = "There is no mark to choose here.";
    return;
  }
  const auto current = std::ranges::find(marks, state_.mark);
  state_.mark = current == marks.end()
                    ? marks.front()
                    : marks[(current - marks.begin() + step) % std::ssize(marks)];
}

void ScreenController::reportNewGame(const Reply& reply) {
  report(reply);
  if (reply.accepted) resetCursorAndMark();
}

void ScreenController::resetCursorAndMark() {
  const Shape shape = table_.game().rules().geometry().shape();
  state_.cursor = {shape.rows / 2, shape.cols / 2};
  state_.mark = Mark::None;
}

}  // namespace tictactoe::inline old
