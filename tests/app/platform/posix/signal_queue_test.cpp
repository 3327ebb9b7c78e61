#include "platform/posix/signal_queue.h"

#include <gtest/gtest.h>
#include <unistd.h>

#include "platform/posix/readiness.h"

namespace tictactoe {
namespace {

void sendAndWait(int signal, const SignalQueue& queue) {
  kill(getpid(), signal);
  waitUntilReadable({queue.descriptor()});
}

TEST(SignalQueueTest, EachQueueGetsItsOwnSignalsOnce) {
  const SignalQueue first{SIGUSR1};
  const SignalQueue second{SIGUSR2};

  sendAndWait(SIGUSR2, second);

  EXPECT_FALSE(isReadable(first.descriptor()));
  EXPECT_EQ(second.take(), SIGUSR2);
  EXPECT_EQ(second.take(), std::nullopt);
}

TEST(SignalQueueTest, EndsEvenWhileTheProcessIsBeingContinued) {
  const std::jthread hangUps([](const std::stop_token& stop) {
    while (!stop.stop_requested()) kill(getpid(), SIGCONT);
  });

  for (int round = 0; round < 200; ++round) {
    const SignalQueue queue{SIGUSR1, SIGTSTP};
    EXPECT_EQ(queue.take(), std::nullopt);
  }
}

TEST(SignalQueueTest, ASignalThatNobodyTookStillEndsTheProcess) {
  EXPECT_EXIT(sendAndWait(SIGUSR1, SignalQueue{SIGUSR1}), testing::KilledBySignal(SIGUSR1), "");
}

}  // namespace
}  // namespace tictactoe
