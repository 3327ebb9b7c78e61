#include "bots/bot_pool.h"

#include <boost/asio/executor_work_guard.hpp>
#include <gmock/gmock.h>
#include <spdlog/sinks/ostream_sink.h>
#include <tictactoe/core/line_scan_strategy.h>
#include <tictactoe/variants/rules_decorator.h>
#include <tictactoe/variants/variant.h>

#include <sstream>
#include <thread>

namespace tictactoe::online {
namespace {

struct BotPoolTest : testing::Test {
  boost::asio::io_context loop;
  /// Makes the loop wait for the pool, where it would return for want of work.
  boost::asio::executor_work_guard<boost::asio::io_context::executor_type> guard{
      loop.get_executor()};
  spdlog::logger log{"silent"};
  BotPool pool{loop, log, Seconds(0.02)};
  Position position{standardRules({.winLength = 3}), std::make_unique<LineScanStrategy>()};
  std::stop_source thought;
  testing::MockFunction<void(std::optional<Move>)> onAnswer;
  const std::optional<Move> winningMove{{Cell{2}, Mark::X}};

  void SetUp() override {
    position.make({Cell{0}, Mark::X});
    position.make({Cell{3}, Mark::O});
    position.make({Cell{1}, Mark::X});
    position.make({Cell{4}, Mark::O});
  }

  void think() {
    pool.think(BotLevel::Easy, position, thought.get_token(), onAnswer.AsStdFunction());
  }

  /// The loop is handed each answer, and then waits out the turn.
  void runOneAnswer() {
    loop.run_one();
    loop.run_one();
  }
};

TEST_F(BotPoolTest, TheMoveArrivesOnTheEventLoop) {
  std::thread::id caller;
  think();
  EXPECT_CALL(onAnswer, Call(winningMove)).WillOnce([&] { caller = std::this_thread::get_id(); });

  runOneAnswer();

  EXPECT_EQ(caller, std::this_thread::get_id());
}

/// The ordinary rules, which note the thread that last tried a move.
struct WatchedRules : RulesDecorator {
  using RulesDecorator::RulesDecorator;
  mutable std::thread::id thinker;

  Outcome play(Turn& turn, Move move) const override {
    thinker = std::this_thread::get_id();
    return RulesDecorator::play(turn, move);
  }
};

TEST_F(BotPoolTest, TheBotThinksOnAnotherThread) {
  const auto rules = std::make_shared<WatchedRules>(standardRules({.winLength = 3}));
  const Position start(rules, std::make_unique<LineScanStrategy>());

  pool.think(BotLevel::Easy, start, {}, [](std::optional<Move>) {});
  runOneAnswer();

  EXPECT_NE(rules->thinker, std::thread::id{});
  EXPECT_NE(rules->thinker, std::this_thread::get_id());
}

struct BrokenRules : RulesDecorator {
  using RulesDecorator::RulesDecorator;
  Outcome play(Turn& /*turn*/, Move /*move*/) const override { throw std::logic_error("a bug"); }
};

TEST_F(BotPoolTest, ABotThatThrowsIsLoggedAndAnswersNothing) {
  std::ostringstream logged;
  log.sinks().push_back(std::make_shared<spdlog::sinks::ostream_sink_st>(logged));
  const auto rules = std::make_shared<BrokenRules>(standardRules({.winLength = 3}));
  EXPECT_CALL(onAnswer, Call(testing::Eq(std::nullopt)));

  pool.think(BotLevel::Easy, {rules, std::make_unique<LineScanStrategy>()}, {},
             onAnswer.AsStdFunction());
  runOneAnswer();

  EXPECT_THAT(logged.str(), testing::HasSubstr("a bug"));
}

TEST_F(BotPoolTest, TheBotHasItsOwnCopyOfThePosition) {
  EXPECT_CALL(onAnswer, Call(winningMove));

  think();
  position.make({Cell{2}, Mark::X});

  runOneAnswer();
}

TEST_F(BotPoolTest, HardBotsThatShareTheirRulesAllAnswer) {
  Position opened(standardRules({.rows = 9, .cols = 9, .winLength = 5}),
                  std::make_unique<LineScanStrategy>());
  opened.make({Cell{40}, Mark::X});
  EXPECT_CALL(onAnswer, Call(testing::Ne(std::nullopt))).Times(3);

  for (int bot = 0; bot < 3; ++bot) {
    pool.think(BotLevel::Hard, opened, {}, onAnswer.AsStdFunction());
  }

  for (int bot = 0; bot < 3; ++bot) runOneAnswer();
}

TEST_F(BotPoolTest, AMoveWhoseDeliveryThrowsIsDeliveredAgain) {
  EXPECT_CALL(onAnswer, Call(winningMove))
      .WillOnce(testing::Throw(std::runtime_error("disk full")))
      .WillOnce(testing::Return());

  think();

  runOneAnswer();
  loop.run_one();
}

TEST_F(BotPoolTest, AMoveThatIsReadyIsDroppedAfterAStop) {
  EXPECT_CALL(onAnswer, Call).WillOnce(testing::Throw(std::runtime_error("disk full")));
  think();
  runOneAnswer();

  thought.request_stop();

  loop.run_one();
}

}  // namespace
}  // namespace tictactoe::online
