#include "transport/outbox.h"

#include <utility>

namespace tictactoe::online {

// [outbox]
void Outbox::hold(std::function<void()> send) {
  held_.push_back(std::move(send));
  if (held_.size() > 1) return;  // A release is on its way.
  timer_.async_wait([this](boost::system::error_code cancelled) {
    if (!cancelled) release();
  });
}

void Outbox::release() {
  if (sync_()) timer_.expires_after(rest_);
  for (const auto& send : std::exchange(held_, {})) send();
}
// [outbox]

}  // namespace tictactoe::online
