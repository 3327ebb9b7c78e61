#include "old_console/screen/search_scheduler.h"

#include "old_console/wording.h"

namespace tictactoe::inline old {

void SearchScheduler::cancel() {
  thinker_.cancel();
  setJob(Job::None);
  state_.analysis.clear();
}

void SearchScheduler::requestHint() {
  if (table_.game().outcome().isOver()) {
    state_.message = whyRefused(table_.record(), {}, MoveResult::GameOver);
  } else if (table_.isBotsTurn()) {
    state_.message = "It is the bot's turn.";
  } else {
    thinker_.findMove(table_.game().position(), "hard");
    setJob(Job::Hint);
  }
}

void SearchScheduler::toggleAnalysis() {
  if (!state_.analysing && table_.game().rules().seatCount() > 2) {
    state_.message = "Analysis needs a game for two seats.";
    return;
  }
  state_.analysing = !state_.analysing;
  state_.analysis.clear();
  if (job_ == Job::Analysis) cancel();
}

void SearchScheduler::letBotMove() {
  if (job_ == Job::BotMove) return;
  thinker_.findMove(table_.game().position(),
                    table_.record().setup.players[indexOf(table_.game().toMove())].kind);
  setJob(Job::BotMove);
}

void SearchScheduler::update() {
  if (job_ != Job::None) {
    if (std::optional<Thinker::Thought> thought = thinker_.take()) finish(std::move(*thought));
  }
  if (job_ != Job::None) return;

  const Game& game = table_.game();
  state_.analysing = state_.analysing && game.rules().seatCount() == 2;
  if (table_.isBotDue()) {
    letBotMove();
  } else if (state_.analysing && state_.analysis.empty() && !game.outcome().isOver()) {
    thinker_.analyse(game.position());
    setJob(Job::Analysis);
  }
}

void SearchScheduler::finish(Thinker::Thought thought) {
  const Job job = job_;
  setJob(Job::None);
  if (job == Job::Analysis) state_.analysis = std::move(thought.analysis);
  if (!thought.move) return;

  if (job == Job::Hint) {
    state_.cursor = table_.game().rules().geometry().coordOf(thought.move->cell);
    state_.mark = thought.move->mark;
    state_.message = "Hint: " + notationOf(table_.record()).nameOf(*thought.move);
  } else if (table_.game().play(*thought.move) != MoveResult::Accepted) {
    throw std::logic_error("a bot chose an illegal move");
  }
}

void SearchScheduler::setJob(Job job) {
  job_ = job;
  state_.thinking = job != Job::None;
}

}  // namespace tictactoe::inline old
