#include "screen/screen.h"

#include <utility>

#include "console/wording.h"
#include "screen/dialog_painter.h"
#include "screen/file_dialog.h"
#include "screen/help_dialog.h"
#include "screen/keys.h"
#include "screen/players_dialog.h"
#include "screen/variant_dialog.h"
#include "text/text.h"

namespace tictactoe {
namespace {

int currentTurn(const Game& game) { return game.turns().begunAt(game.history().cursor()); }

}  // namespace

Screen::Screen(SessionControl& session, Terminal& terminal, Adviser& adviser,
               const Scoreboard& scoreboard, Surroundings surroundings)
    : session_(session),
      terminal_(terminal),
      adviser_(adviser),
      scoreboard_(scoreboard),
      surroundings_(std::move(surroundings)),
      view_{.cursor = BoardCursor::atCentreOf(session.view().game),
            .variants = surroundings_.catalogue.variants()} {}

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
  if (input.kind == Input::Kind::Click) click(input.point);
}

void Screen::draw() {
  collectAdvice();
  if (!std::exchange(isStale_, false)) return;

  Canvas canvas = terminal_.newCanvas();
  view_.cursor.chooseMark(session_.view().gameView(), /*step=*/0);
  view_.score = scoreboard_.score();
  noteAutosave();
  if (!warning_.empty()) view_.message = warning_;
  view_.dialog.reset();
  if (dialog_) {
    const Extent room = dialogRoom(canvas.extent());
    view_.dialog = dialog_->view(room);
    const std::vector<std::string> advice = wrapped(adviceInDialog_, room.width);
    if (!adviceInDialog_.empty()) {
      view_.dialog->footer.insert(view_.dialog->footer.begin(), advice.begin(), advice.end());
    }
  }
  drawn_ = paintScreen(canvas, session_.view(), view_);
  terminal_.show(canvas);
}

void Screen::onEvent(const Game& game, GameEvent event) {
  isStale_ = true;
  adviser_.forget();
  if (event == GameEvent::Reset) view_.cursor = BoardCursor::atCentreOf(game);
}

void Screen::onSessionEvent(const SessionEvent& event) {
  isStale_ = true;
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

void Screen::click(Point point) {
  if (!drawn_.board) return;
  clearMessages();
  if (dialog_) {
    if (const auto line = drawn_.dialogLines.entryAt(point)) follow(dialog_->click(*line));
    return;
  }

  view_.selectedTurn.reset();
  if (const std::optional<Coord> cell = drawn_.board->cellAt(point)) {
    view_.cursor.coord = *cell;
    act(Action::Play, key::kEnter);
  } else if (const std::optional<int> turn = drawn_.panel.turns.entryAt(point)) {
    jumpToEndOf(*turn);
  } else if (const std::optional<int> variant = drawn_.panel.variants.entryAt(point)) {
    follow(SetVariant{view_.variants[*variant]});
  } else if (drawn_.panel.moreVariants.entryAt(point)) {
    act(Action::Variants, {});
  }
}

void Screen::press(Key typed) {
  const Key pressed = asCommand(typed);
  const bool isQuit = actionOf(pressed) == Action::Quit && !(dialog_ && dialog_->takesText());
  // Nobody should change a game that they cannot see.
  if (!drawn_.board && !isQuit) return;

  clearMessages();
  if (isQuit) {
    quit();
  } else if (dialog_) {
    follow(dialog_->handle(typed));
  } else if (!view_.selectedTurn || !pressInMoveList(pressed, *view_.selectedTurn)) {
    pressOnBoard(typed);
    // The move list follows an undo or a new game, and gives way to a dialog.
    if (view_.selectedTurn) view_.selectedTurn = currentTurn(session_.view().game);
    if (dialog_) view_.selectedTurn.reset();
  }
}

void Screen::clearMessages() {
  view_.message.clear();
  warning_.clear();
  adviceInDialog_.clear();
}

/// Returns whether the list took the key.
bool Screen::pressInMoveList(Key pressed, int selected) {
  const int turnCount = static_cast<int>(session_.view().game.turns().all().size());
  selected = movedSelection(selected, turnCount + 1, pressed);
  view_.selectedTurn = selected;
  if (key::isMotion(pressed)) return true;
  if (pressed != key::kEnter && pressed != key::kTab && pressed != key::kEscape) return false;
  view_.selectedTurn.reset();
  if (pressed == key::kEnter) jumpToEndOf(selected);
  return true;
}

void Screen::pressOnBoard(Key typed) {
  const Key pressed = asCommand(typed);
  const std::string advice = key::isText(typed) ? adviceOnTypedMark(pressed, session_.view()) : "";
  if (const std::optional<Action> action = actionOf(pressed)) act(*action, pressed);
  if (dialog_) {
    adviceInDialog_ = advice.empty() ? "" : "Esc goes back. " + advice;
  } else if (!advice.empty()) {
    view_.message += (view_.message.empty() ? "" : " ") + advice;
  }
}

void Screen::act(Action action, Key pressed) {
  const SessionView now = session_.view();
  switch (action) {
    case Action::MoveCursor:
      view_.cursor.move(pressed, now.game.rules().geometry().shape());
      break;
    case Action::Play:
      follow(meaningOfEnter(now, view_.cursor));
      break;
    case Action::Digit:
      follow(meaningOfDigit(pressed, now, view_.cursor));
      break;
    case Action::ChooseMark:
      if (!view_.cursor.chooseMark(now.gameView(), /*step=*/1)) {
        view_.message = "There is no mark to choose here.";
      }
      break;
    case Action::Undo:
      follow(Command{Command::Kind::Undo});
      break;
    case Action::Redo:
      follow(Command{Command::Kind::Redo});
      break;
    case Action::MoveList:
      view_.selectedTurn = currentTurn(now.game);
      break;
    case Action::Hint:
      requestHint();
      break;
    case Action::Analysis:
      toggleAnalysis();
      break;
    case Action::Save:
      dialog_ = std::make_unique<FileDialog>(session_, FileDialog::Purpose::Save);
      break;
    case Action::Open:
      dialog_ = std::make_unique<FileDialog>(session_, FileDialog::Purpose::Open,
                                             surroundings_.recentGames());
      break;
    case Action::NewGame:
      follow(Command{Command::Kind::Reset});
      break;
    case Action::BringBack:
      follow(BringBack{});
      break;
    case Action::Rematch:
      follow(Rematch{});
      break;
    case Action::LargerBoard:
    case Action::SmallerBoard:
      follow(resize(now.setup, action == Action::LargerBoard ? 1 : -1));
      break;
    case Action::LongerLine:
    case Action::ShorterLine:
      follow(changeWinLength(now.setup, action == Action::LongerLine ? 1 : -1));
      break;
    case Action::Variants:
      dialog_ = std::make_unique<VariantDialog>(now.setup, view_.variants);
      break;
    case Action::Computer:
      follow(nextOpponent(now.setup.players));
      break;
    case Action::Players:
      dialog_ = std::make_unique<PlayersDialog>(now.setup, surroundings_.playerKinds);
      break;
    case Action::Help:
      dialog_ = std::make_unique<HelpDialog>(titleAndRules(now.gameView()), [this] {
        return dialogRoom(terminal_.newCanvas().extent());
      });
      break;
    case Action::Quit:  // It works in dialogs too, so `press` has seen to it.
      break;
  }
}

void Screen::follow(const KeyMeaning& meaning) {
  const auto* const request = std::get_if<Request>(&meaning);
  view_.message =
      request != nullptr ? session_.send(*request).message : std::get<std::string>(meaning);
}

void Screen::follow(const Dialog::Reaction& reaction) {
  const Answer answer = reaction.request ? session_.send(*reaction.request) : Answer{};
  view_.message = reaction.request ? answer.message : reaction.message;
  if (reaction.closes && answer.kind != Answer::Kind::FileFailed) dialog_.reset();
}

/// Turn 0 is the start of the game.
void Screen::jumpToEndOf(int turn) {
  const int ply = turn == 0 ? 0 : session_.view().game.turns().all()[turn - 1].end;
  follow(Command{.kind = Command::Kind::Jump, .ply = ply});
}

void Screen::quit() {
  const Answer answer = session_.send(Quit{});
  hasQuit_ = !answer.isFailure();
  view_.message = answer.message;
  dialog_.reset();
}

/// The cause is shown when autosave begins to fail, and a sign stays for as long as it does.
void Screen::noteAutosave() {
  const std::string failure = session_.view().autosaveFailure;
  if (!failure.empty() && !view_.hasAutosaveFailed) warn("Warning: autosave failed: " + failure);
  view_.hasAutosaveFailed = !failure.empty();
}

void Screen::requestHint() {
  const SessionView now = session_.view();
  if (now.nextMover == NextMover::Person || now.nextMover == NextMover::PausedBot) {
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
    view_.message = "Hint: " + now.notation().nameOf(*hint);
  }
}

}  // namespace tictactoe
