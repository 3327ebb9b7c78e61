#include <semaphore>

#include "old_console/at_the_table.h"
#include "tictactoe/bots/bots.h"

namespace tictactoe {
namespace {

class ThinkerTest : public testing::Test {
 protected:
  SearchLimits endless{.time = Seconds(3600)};
  std::counting_semaphore<> ready{0};
  BackgroundThinker thinker{[this](std::string, std::stop_token stop) {
                              return makeBot(BotLevel::Hard, "", 1,
                                             {.time = endless.time, .stop = std::move(stop)});
                            },
                            endless, [this] { ready.release(); }};
};

TEST_F(ThinkerTest, DeliversItsResultOnce) {
  thinker.analyse(gameOf("classic").game.position());
  ready.acquire();

  EXPECT_EQ(thinker.take().value_or(Thinker::Thought{}).analysis.size(), 9);
  EXPECT_FALSE(thinker.take());
}

TEST_F(ThinkerTest, CancelEndsAnEndlessSearchAndDropsItsResult) {
  thinker.findMove(gameOf("ultimate").game.position(), "hard");
  thinker.cancel();

  EXPECT_FALSE(thinker.take());
}

}  // namespace
}  // namespace tictactoe
