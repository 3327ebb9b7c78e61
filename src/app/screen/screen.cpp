#include "screen/screen.h"

#include "notation/notation.h"
#include "screen/board_keys.h"
#include "screen/dialog_painter.h"
#include "screen/file_dialog.h"
#include "screen/help_dialog.h"
#include "screen/keys.h"
#include "screen/players_dialog.h"
#include "screen/variant_dialog.h"
#include "view/wording.h"

namespace tictactoe {
namespace {

int currentTurn(const Game& game) { return game.turns().begunAt(game.history().cursor()); }

/// Null if the key opens none.
std::unique_ptr<Dialog> dialogFor(Key pressed, SessionControl& session, const Menus& menus) {
  if (pressed == 'v') return std::make_unique<VariantDialog>(session, menus.catalogue.variants());
  if (pressed == 'p') return std::make_unique<PlayersDialog>(session, menus.playerKinds);
  if (pressed == 's') return std::make_unique<FileDialog>(session, FileDialog::Purpose::Save);
  if (pressed == 'o') {
    return std::make_unique<FileDialog>(session, FileDialog::Purpose::Open, menus.recentGames());
  }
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
      menus_(std::move(menus)),
      view_{.cursor = BoardCursor::atCentreOf(session.view().game),
            .variants = menus_.catalogue.variants()} {}

void Screen::run() try {
  while (!hasQuit_) {
    while (session_.advance()) {
    }
    draw();
    handle(terminal_.waitForInput());
  }
  terminal_.close();
} catch (...) {
  terminal_.close();
  throw;
}

void Screen::handle(const Input& input) {
  if (input.kind != Input::Kind::Wake) isStale_ = true;
  if (input.kind == Input::Kind::KeyPress) press(input.key);
  if (input.kind == Input::Kind::Paste) paste(input.text);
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
  hasFileFailed_ = event.kind == SessionEvent::Kind::FileFailed;
  if (!event.message.empty()) view_.message = event.message;
  if (event.replacesGame()) {
    adviser_.forget();
    view_.cursor = BoardCursor::atCentreOf(session_.view().game);
  }
}

void Screen::paste(const std::u32string& text) {
  if (dialog_ && dialog_->takesText()) {
    dialog_->paste(text);
  } else {
    view_.message = "Pasted text is ignored here. To start from a list of moves, use --moves.";
  }
}

void Screen::press(Key typed) {
  view_.message.clear();
  warning_.clear();
  const Key pressed = asCommand(typed);
  if (pressed == 'q' && !(dialog_ && dialog_->takesText())) {
    hasQuit_ = true;
  } else if (dialog_) {
    pressInDialog(typed);
  } else if (!view_.selectedTurn || !pressInMoveList(pressed, *view_.selectedTurn)) {
    pressOnBoard(pressed);
    // The move list follows an undo or a new game, and gives way to a dialog.
    if (view_.selectedTurn) view_.selectedTurn = currentTurn(session_.view().game);
    if (dialog_) view_.selectedTurn.reset();
  }
}

void Screen::pressInDialog(Key typed) {
  hasFileFailed_ = false;
  const std::optional<Dialog::Closed> closed = dialog_->handle(typed);
  if (!closed || hasFileFailed_) {
    return;  // After a failure the name is still there to be corrected.
  }
  dialog_.reset();
  if (!closed->message.empty()) view_.message = closed->message;
}

/// Returns whether the list took the key.
bool Screen::pressInMoveList(Key pressed, int selected) {
  const std::span<const TurnSpan> turns = session_.view().game.turns().all();
  selected = movedSelection(selected, static_cast<int>(turns.size()) + 1, pressed);
  view_.selectedTurn = selected;
  if (key::isMotion(pressed)) return true;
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
  if (pressed == key::kTab) view_.selectedTurn = currentTurn(game);
  const KeyMeaning meaning = meaningOf(pressed, session_.view(), view_.cursor);
  if (const auto* const request = std::get_if<Request>(&meaning)) session_.send(*request);
  if (const auto* const why = std::get_if<std::string>(&meaning)) view_.message = *why;
  if (pressed == 't') requestHint();
  if (pressed == 'a') toggleAnalysis();
  if (pressed == 'm' && !view_.cursor.chooseMark(game, /*step=*/1)) {
    view_.message = "There is no mark to choose here.";
  }
  dialog_ = dialogFor(pressed, session_, menus_);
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
    view_.message = kAnalysisNeedsTwoSeats;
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
  view_.analysis = advice.analysis ? advice.analysis->known : std::span<const MoveVerdict>();
  view_.botsChoice = advice.analysis ? advice.analysis->botsChoice : std::nullopt;
  if (const std::optional<Move> hint = advice.hint) {
    view_.cursor = {now.game.rules().geometry().coordOf(hint->cell), hint->mark};
    view_.message =
        "Hint: " +
        Notation(now.game.rules(), now.setup.variant.look, now.setup.origin).nameOf(*hint);
  }
}

}  // namespace tictactoe
