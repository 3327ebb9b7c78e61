#include "tictactoe/view/game_view.h"

#include <algorithm>
#include <utility>

#include "tictactoe/core/run.h"
#include "view/placeholders.h"
#include "view/seats.h"

namespace tictactoe {
namespace {

std::string titleIn(const GameLabels& labels) {
  if (!labels.look.title.empty()) return labels.look.title;
  return labels.variantName.empty() ? "Tic-Tac-Toe" : labels.variantName;
}

std::string rulesIn(const GameLabels& labels) {
  if (!labels.look.rules.empty()) return labels.look.rules;
  return labels.summary.empty() ? "The goal: " + labels.look.goal + "." : labels.summary;
}

int longestRunThrough(const Geometry& geometry, const Board& board, Cell cell) {
  int longest = 0;
  for (int axis = 0; axis < geometry.axisCount() && !board.isEmpty(cell); ++axis) {
    longest = std::max(longest, runThrough(geometry, board, cell, axis).length);
  }
  return longest;
}

}  // namespace

GameView::GameView(const Game& game, GameLabels labels)
    : game_(game), labels_(std::move(labels)), winningCells_(game.winningCells()) {
  labels_.look.layerName = filledIn(labels_.look.layerName);

  const int cursor = game.history().cursor();
  if (cursor == 0) return;
  const TurnSpan lastTurn = game.turns().all()[game.turns().begunAt(cursor) - 1];
  lastMover_ = lastTurn.seat;

  // The oldest write to a cell says what it held before the turn, and `emplace` keeps that one.
  for (const auto [cell, before] : game.position().changesOfLast(cursor - lastTurn.begin)) {
    beforeLastTurn_.emplace(cell, before);
  }
  std::erase_if(beforeLastTurn_,
                [this](const auto& entry) { return entry.second == markAt(entry.first); });
}

std::string GameView::title() const { return filledIn(titleIn(labels_)); }

std::string GameView::goal() const { return filledIn(labels_.look.goal); }

std::string GameView::rules() const { return filledIn(rulesIn(labels_)); }

bool GameView::areLinked(Cell one, Cell other) const {
  const Geometry& geometry = game_.rules().geometry();
  return labels_.look.areLinked &&
         labels_.look.areLinked(geometry.coordOf(one), geometry.coordOf(other));
}

std::string GameView::status() const {
  const Outcome outcome = game_.outcome();
  if (outcome == Outcome::drawn()) return "Draw";

  const Seat seat = outcome.isOver() ? outcome.seat : game_.toMove();
  const std::string name = nameOf(seat).empty() ? "" : " (" + nameOf(seat) + ")";
  if (!outcome.isOver()) return labelOf(seat) + " to move" + name;
  return (outcome.kind == Outcome::Kind::Won ? "Winner: " : "Loser: ") + labelOf(seat) + name;
}

std::string GameView::prompt() const {
  if (!labels_.look.prompt || game_.outcome().isOver()) return "";
  return filledIn(labels_.look.prompt(state()));
}

std::vector<Mark> GameView::playableMarks() const { return playableMarksIn(game_.position()); }

std::string GameView::note() const {
  const Look& look = labels_.look;
  if (look.note) return filledIn(look.note(state()));
  if (!look.score) return "";

  std::string text = scoreName() + ":";
  for (int index = 0; index < game_.rules().seatCount(); ++index) {
    const Seat seat = seatAt(index);
    text += index == 0 ? " " : ", ";
    text += std::to_string(look.score(state(), seat)) + " for " + nameOrLabelOf(seat);
  }
  return text;
}

std::string GameView::whyEnded() const {
  if (!game_.outcome().isOver()) return "";
  const std::string own = labels_.look.whyEnded ? labels_.look.whyEnded(game_.position()) : "";
  return filledIn(own.empty() ? usualReasonForEnd() : own);
}

/// Only what can be seen on the board, so that it is true under any rules.
std::string GameView::usualReasonForEnd() const {
  const Geometry& geometry = game_.rules().geometry();
  const std::optional<Move> last = game_.history().lastMove();
  if (last && lastMover_ && !winningCells_.empty()) {
    const int length = longestRunThrough(geometry, game_.board(), last->cell);
    if (length >= geometry.winLength()) {
      return "{mover} made " + std::to_string(length) + " in a row{which-loses}.";
    }
  }
  return winningCells_.empty() && game_.board().isFull() ? "The board is full." : "";
}

std::string GameView::labelOf(Seat seat) const { return seatLabel(game_.rules(), labels_, seat); }

std::string GameView::nameOf(Seat seat) const {
  return indexOf(seat) < std::ssize(labels_.playerNames) ? labels_.playerNames[indexOf(seat)] : "";
}

std::optional<int> GameView::scoreOf(Seat seat) const {
  if (!labels_.look.score) return std::nullopt;
  return labels_.look.score(state(), seat);
}

std::string GameView::scoreName() const {
  return labels_.look.score ? filledIn(labels_.look.scoreName) : "";
}

std::optional<Seat> GameView::ownerOf(Mark mark) const { return onlySeatWith(game_.rules(), mark); }

bool GameView::isPlayable(Cell cell) const {
  return std::ranges::any_of(game_.rules().marksOf(game_.toMove()), [&](Mark mark) {
    return game_.position().check({cell, mark}) == MoveResult::Accepted;
  });
}

bool GameView::isWinning(Cell cell) const {
  if (!game_.outcome().isDecisive()) return false;
  if (std::ranges::binary_search(winningCells_, cell)) return true;
  return labels_.look.isPartOfWin && labels_.look.isPartOfWin(state(), cell);
}

bool GameView::hasScored(Cell cell) const {
  return labels_.look.hasScored && labels_.look.hasScored(game_.position(), cell);
}

bool GameView::isFading(Cell cell) const {
  if (!labels_.look.isFading || game_.outcome().isOver()) return false;
  return labels_.look.isFading(state(), cell);
}

std::optional<Mark> GameView::closedBy(Cell cell) const {
  return labels_.look.closedBy ? labels_.look.closedBy(state(), cell) : std::nullopt;
}

bool GameView::isChosen(Cell cell) const {
  const bool isTurnUnfinished = !game_.outcome().isOver() && lastMover_ == game_.toMove();
  const bool wasNamedLast = game_.history().lastMove().value_or(Move{}).cell == cell;
  return isTurnUnfinished && wasNamedLast && markAt(cell) != Mark::None && !wasPlaced(cell);
}

bool GameView::wasPlaced(Cell cell) const {
  return beforeLastTurn_.contains(cell) && markAt(cell) != Mark::None;
}

Mark GameView::removedFrom(Cell cell) const {
  return beforeLastTurn_.contains(cell) ? beforeLastTurn_.at(cell) : Mark::None;
}

std::string GameView::nameOrLabelOf(Seat seat) const {
  return nameOf(seat).empty() ? labelOf(seat) : nameOf(seat);
}

std::string GameView::filledIn(const std::string& text) const {
  if (text.find('{') == std::string::npos) return text;
  Placeholders placeholders = placeholdersFor(game_.rules().geometry(), labels_);
  if (lastMover_) {
    const bool hasLost = game_.outcome().isDecisive() && !game_.outcome().favours(*lastMover_);
    placeholders.emplace("mover", nameOrLabelOf(*lastMover_));
    placeholders.emplace("which-loses", hasLost ? ", which loses" : "");
  }
  return filled(text, placeholders);
}

GameLabels labelsFor(const Variant& variant, const Settings& settings) {
  return {.variantName = variant.name,
          .look = variant.look,
          .summary = variant.summary,
          .options = settings.options};
}

GameLabels labelsFor(const Variant& variant) { return labelsFor(variant, settingsFor(variant)); }

std::string titleOf(const Variant& variant) {
  return filled(titleIn(labelsFor(variant)), placeholdersFor(settingsFor(variant)));
}

std::string rulesOf(const Variant& variant) {
  return filled(rulesIn(labelsFor(variant)), placeholdersFor(settingsFor(variant)));
}

}  // namespace tictactoe
