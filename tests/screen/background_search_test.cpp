#include "screen/background_search.h"

#include <gtest/gtest.h>

#include <semaphore>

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

  std::counting_semaphore<> ready{0};
  BackgroundSearch search{[this] { ready.release(); }};
  PreparedGame prepared = gameOf("classic", "1,1");
  const Position& position = prepared.game.position();
};

TEST_F(BackgroundSearchTest, DeliversTheResultOnce) {
  search.start(position,
               [](const Position& copy) { return Search::Result{Move{Cell{copy.state().ply}}}; });
  ready.acquire();

  EXPECT_EQ(search.take().value_or(Search::Result{}).move, Move{Cell{1}});
  EXPECT_FALSE(search.take());
}

TEST_F(BackgroundSearchTest, AnExceptionReachesWhoeverTakesTheResult) {
  search.start(position,
               [](const Position&) -> Search::Result { throw std::domain_error("in the job"); });
  ready.acquire();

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
