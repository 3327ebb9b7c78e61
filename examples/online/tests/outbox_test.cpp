#include "transport/outbox.h"

#include <boost/asio/io_context.hpp>
#include <gmock/gmock.h>

namespace tictactoe::online {
namespace {

using testing::Return;

struct OutboxTest : testing::Test {
  boost::asio::io_context loop;
  testing::StrictMock<testing::MockFunction<bool()>> sync;
  testing::StrictMock<testing::MockFunction<void(int)>> send;
  Outbox outbox{loop.get_executor(), sync.AsStdFunction(), std::chrono::milliseconds(1)};

  void hold(int message) {
    outbox.hold([this, message] { send.Call(message); });
  }
};

TEST_F(OutboxTest, OneSyncReleasesAllThatWaitInOrder) {
  hold(1);
  hold(2);
  const testing::InSequence inOrder;
  EXPECT_CALL(sync, Call).WillOnce(Return(true));
  EXPECT_CALL(send, Call(1));
  EXPECT_CALL(send, Call(2));

  loop.run();
}

TEST_F(OutboxTest, AMessageThatComesDuringAReleaseWaitsForTheNextSync) {
  const testing::InSequence inOrder;
  EXPECT_CALL(sync, Call).WillOnce(Return(true));
  EXPECT_CALL(send, Call(1)).WillOnce([this] { hold(2); });
  EXPECT_CALL(sync, Call).WillOnce(Return(true));
  EXPECT_CALL(send, Call(2));

  hold(1);
  loop.run();
}

TEST_F(OutboxTest, AfterAFailedSyncNothingIsSent) {
  EXPECT_CALL(sync, Call).WillOnce(testing::Throw(std::runtime_error("I/O error")));

  hold(1);

  EXPECT_THROW(loop.run(), std::runtime_error);
}

}  // namespace
}  // namespace tictactoe::online
