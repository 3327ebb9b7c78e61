#include "screen/background_search.h"

#include <gtest/gtest.h>

#include <future>

#include "helpers/games.h"

namespace tictactoe {
namespace {

class BackgroundSearchTest : public testing::Test {
 protected:
  void startEndlessJob() {
    search.start(position, [limits = search.cancellable({})](const Position&) {
      while (!limits.shouldStop()) std::this_thread::yield();
      return Search::Result{};
    });
  }

  // Not a semaphore: the one in GCC 12's library can miss its wake-up, and then waits for ever.
  std::promise<void> ready;
  BackgroundSearch search{[this] { ready.set_value(); }};
  PreparedGame prepared = gameOf("classic", "1,1");
  const Position& position = prepared.game.position();
};

TEST_F(BackgroundSearchTest, DeliversTheResultOnce) {
  search.start(position,
               [](const Position& copy) { return Search::Result{Move{Cell{copy.state().ply}}}; });
  ready.get_future().wait();

  EXPECT_EQ(search.take().value_or(Search::Result{}).move, Move{Cell{1}});
  EXPECT_FALSE(search.take());
}

TEST_F(BackgroundSearchTest, AnExceptionReachesWhoeverTakesTheResult) {
  search.start(position,
               [](const Position&) -> Search::Result { throw std::domain_error("in the job"); });
  ready.get_future().wait();

  EXPECT_THROW(search.take(), std::domain_error);
}

TEST_F(BackgroundSearchTest, AChangeToTheGameCancelsTheJobButNotTheNextOne) {
  startEndlessJob();

  search.onEvent(prepared.game, GameEvent::Undone);

  EXPECT_FALSE(search.isBusy());
  EXPECT_FALSE(search.cancellable({}).shouldStop());
}

TEST_F(BackgroundSearchTest, ANewGameCancelsTheJobAndASaveDoesNot) {
  startEndlessJob();

  search.onSessionEvent({SessionEvent::Kind::Saved});
  EXPECT_TRUE(search.isBusy());
  search.onSessionEvent({SessionEvent::Kind::Opened});
  EXPECT_FALSE(search.isBusy());
}

}  // namespace
}  // namespace tictactoe
