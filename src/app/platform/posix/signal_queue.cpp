#include "platform/posix/signal_queue.h"

#include <pthread.h>
#include <unistd.h>

#include <future>
#include <tuple>

namespace tictactoe {

SignalQueue::SignalQueue(std::initializer_list<int> signals) {
  neverBlock(queue_.reading);
  neverBlock(queue_.writing);
  sigset_t wanted{};
  sigemptyset(&wanted);
  for (const int signal : signals) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;
    sigaddset(&wanted, signal);
    // A pending SIGTSTP is dropped when SIGCONT arrives, as it does on a hang-up.
    if (signal != SIGTSTP) wakingSignal_ = signal;
  }
  pthread_sigmask(SIG_BLOCK, &wanted, &blockedBefore_);
  if (wakingSignal_ == 0) return;

  std::promise<void> ready;
  const std::future<void> isReady = ready.get_future();
  waiter_ = std::thread([this, wanted, ready = std::move(ready)]() mutable {
    sigset_t all{};
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);  // Or it would get the signals of a later queue.
    ready.set_value();
    for (int signal = 0; sigwait(&wanted, &signal) == 0 && !stopping_;) {
      std::ignore = ::write(queue_.writing.number(), &signal, sizeof signal);
    }
  });
  isReady.wait();  // From here on the thread holds no lock, so it is safe to fork.
}

SignalQueue::~SignalQueue() {
  if (waiter_.joinable()) {
    stopping_ = true;
    pthread_kill(waiter_.native_handle(), wakingSignal_);
    waiter_.join();
  }
  while (const std::optional<int> signal = take()) std::raise(*signal);
  pthread_sigmask(SIG_SETMASK, &blockedBefore_, nullptr);
}

std::optional<int> SignalQueue::take() const {
  int signal = 0;
  if (::read(descriptor(), &signal, sizeof signal) <= 0) return std::nullopt;
  return signal;
}

}  // namespace tictactoe
