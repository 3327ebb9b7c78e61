#include "screen/screen.h"

#include <fmt/format.h>

#include "notation/notation.h"
#include "screen/dialog_painter.h"
#include "screen/file_dialog.h"
#include "screen/help_dialog.h"
#include "screen/keys.h"
#include "screen/players_dialog.h"
#include "screen/variant_dialog.h"
#include "view/move_list.h"
#include "view/wording.h"

namespace tictactoe {
namespace {

constexpr int kLeastByKey = 3;
constexpr int kLargestSideByKey = 19;

int currentTurn(const Game& game) { return turnsBegun(turnsOf(game), game.history().cursor()); }

/// Null if the key opens none.
std::unique_ptr<Dialog> dialogFor(Key pressed, SessionControl& session, const Menus& menus) {
  if (pressed == 'v') return std::make_unique<VariantDialog>(session, menus.variants);
  if (pressed == 'p') return std::make_unique<PlayersDialog>(session, menus.playerKinds);
  if (pressed == 's') return std::make_unique<FileDialog>(session, FileDialog::Purpose::Save);
  if (pressed == 'o') return std::make_unique<FileDialog>(session, FileDialog::Purpose::Open);
  if (pressed == '?') return std::make_unique<HelpDialog>(session.view().setup.variant);
  return nullptr;
}

}  // namespace

Screen::Screen(SessionControl& session, Terminal& terminal, Adviser& adviser,
               const Scoreboard& scoreboard, Menus menus)
    : session_(session),
      terminal_(terminal),
      adviser_(adviser),
      scoreboard_(scoreboard),
      menus_(menus),
      view_{.cursor = BoardCursor::atCentreOf(session.view().game)} {}

void Screen::run() {
  while (!hasQuit_) {
    while (session_.advance()) {
    }
    draw();
    handle(terminal_.waitForInput());
  }
  terminal_.close();
}

void Screen::handle(const Input& input) {
  if (input.kind != Input::Kind::Wake) isStale_ = true;
  if (input.kind == Input::Kind::KeyPress) press(input.key);
  if (input.kind != Input::Kind::Click || dialog_) return;

  const Extent size = terminal_.newCanvas().extent();
  if (const std::optional<Coord> cell =
          cellAtPoint(input.point, size, session_.view(), view_.cursor.coord)) {
    view_.selectedTurn.reset();
    view_.cursor.coord = *cell;
    press(key::kEnter);
  }
}

void Screen::draw() {
  collectAdvice();
  if (!std::exchange(isStale_, false)) return;

  Canvas canvas = terminal_.newCanvas();
  view_.cursor.chooseMark(session_.view().game, /*step=*/0);
  view_.score = scoreboard_.score();
  view_.dialog = dialog_ ? std::optional(dialog_->view(dialogRoom(canvas.extent()))) : std::nullopt;
  if (!warning_.empty()) view_.message = warning_;
  paintScreen(canvas, session_.view(), view_);
  terminal_.show(canvas);
}

void Screen::onEvent(const Game& game, GameEvent event) {
  isStale_ = true;
  adviser_.forget();
  if (event == GameEvent::Reset) view_.cursor = BoardCursor::atCentreOf(game);
}

void Screen::onSessionEvent(const SessionEvent& event) {
  isStale_ = true;
  if (!event.message.empty()) view_.message = event.message;
  if (event.replacesGame()) {
    adviser_.forget();
    view_.cursor = BoardCursor::atCentreOf(session_.view().game);
  }
}

void Screen::press(Key typed) {
  view_.message.clear();
  warning_.clear();
  const Key pressed = asCommand(typed);
  if (pressed == 'q' && !(dialog_ && dialog_->takesText())) {
    hasQuit_ = true;
  } else if (dialog_) {
    const std::optional<Dialog::Closed> closed = dialog_->handle(typed);
    if (closed) dialog_.reset();
    if (closed && !closed->message.empty()) view_.message = closed->message;
  } else if (!view_.selectedTurn || !pressInMoveList(pressed, *view_.selectedTurn)) {
    pressOnBoard(pressed);
    // The move list follows an undo or a new game, and gives way to a dialog.
    if (view_.selectedTurn) view_.selectedTurn = currentTurn(session_.view().game);
    if (dialog_) view_.selectedTurn.reset();
  }
}

/// Returns whether the list took the key.
bool Screen::pressInMoveList(Key pressed, int selected) {
  const std::vector<TurnSpan> turns = turnsOf(session_.view().game);
  if (key::isMotion(pressed)) {
    view_.selectedTurn = movedSelection(selected, static_cast<int>(turns.size()) + 1, pressed);
    return true;
  }
  if (pressed != key::kEnter && pressed != key::kTab && pressed != key::kEscape) return false;
  view_.selectedTurn.reset();
  if (pressed == key::kEnter) {
    session_.send(
        Command{.kind = Command::Kind::Jump, .ply = selected == 0 ? 0 : turns[selected - 1].end});
  }
  return true;
}

void Screen::pressOnBoard(Key pressed) {
  const Game& game = session_.view().game;
  if (key::isMotion(pressed)) view_.cursor.move(pressed, game.rules().geometry().shape());
  if (pressed == key::kEnter) place();
  if (pressed == key::kTab) view_.selectedTurn = currentTurn(game);
  if (pressed == 'u') session_.send(Command{Command::Kind::Undo});
  if (pressed == 'r') session_.send(Command{Command::Kind::Redo});
  if (pressed == 'n') session_.send(Command{Command::Kind::Reset});
  if (pressed == '+' || pressed == '=' || pressed == '-') resize(pressed == '-' ? -1 : 1);
  if (pressed == '>' || pressed == '<') changeWinLength(pressed == '<' ? -1 : 1);
  if (pressed == 't') requestHint();
  if (pressed == 'a') toggleAnalysis();
  if (pressed == 'm' && !view_.cursor.chooseMark(game, /*step=*/1)) {
    view_.message = "There is no mark to choose here.";
  }
  dialog_ = dialogFor(pressed, session_, menus_);
}

void Screen::place() {
  const SessionView now = session_.view();
  if (now.nextMover == NextMover::PausedBot) {
    session_.send(LetBotMove{});
  } else {
    session_.send(view_.cursor.command(now.setup.variant.look));
  }
}

void Screen::resize(int step) {
  const GameSetup& setup = session_.view().setup;
  const BoardSize size{setup.settings.rows + step, setup.settings.cols + step};
  const bool isPastLimit = step > 0 ? std::max(size.rows, size.cols) > kLargestSideByKey
                                    : std::min(size.rows, size.cols) < kLeastByKey;
  if (isPastLimit && setup.variant.adjustable.size) {
    view_.message =
        fmt::format("These keys give sides from {} to {}.", kLeastByKey, kLargestSideByKey);
  } else {
    session_.send(SetSize{size});
  }
}

void Screen::changeWinLength(int step) {
  const GameSetup& setup = session_.view().setup;
  const int length = setup.settings.winLength + step;
  const bool isPastLimit =
      length < kLeastByKey || length > std::max(setup.settings.rows, setup.settings.cols);
  if (isPastLimit && setup.variant.adjustable.winLength) {
    view_.message =
        fmt::format("The win length cannot be {} here.", step > 0 ? "longer" : "shorter");
  } else {
    session_.send(SetWinLength{length});
  }
}

void Screen::requestHint() {
  const SessionView now = session_.view();
  if (now.nextMover == NextMover::Person) {
    adviser_.requestHint(now.game.position());
  } else {
    view_.message = now.nextMover == NextMover::Nobody ? kGameIsOver : kBotsTurn;
  }
}

void Screen::toggleAnalysis() {
  view_.showsAnalysis = !view_.showsAnalysis;
  if (session_.view().game.rules().seatCount() > 2) {
    view_.message = "Analysis needs a game for two seats.";
  }
}

void Screen::collectAdvice() {
  const SessionView now = session_.view();
  if (now.game.rules().seatCount() > 2) view_.showsAnalysis = false;
  const bool isIdle = now.nextMover == NextMover::Person || now.nextMover == NextMover::PausedBot;
  const Adviser::Advice& advice =
      adviser_.update(now.game.position(), view_.showsAnalysis && isIdle);

  const bool isThinking = advice.isThinking || now.nextMover == NextMover::Bot;
  if (std::exchange(view_.isThinking, isThinking) != isThinking || advice.hint) isStale_ = true;
  view_.analysis = advice.analysis;
  if (const std::optional<Move> hint = advice.hint) {
    view_.cursor = {now.game.rules().geometry().coordOf(hint->cell), hint->mark};
    view_.message =
        "Hint: " +
        Notation(now.game.rules(), now.setup.variant.look, now.setup.origin).nameOf(*hint);
  }
}

}  // namespace tictactoe
