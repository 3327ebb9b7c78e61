#pragma once

#include <ostream>
#include <string>
#include <utility>

#include "text/text.h"
#include "tictactoe/bots/search_limits.h"

namespace tictactoe {

/// One line on a terminal that says how long work is going. It is wiped when the work ends, and
/// quick work never shows it.
class ProgressLine {
 public:
  ProgressLine(std::ostream& out, bool isTerminal, Clock clock = steadyTime)
      : out_(out), isTerminal_(isTerminal), clock_(std::move(clock)), next_(clock_() + kInterval) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Whether `show` would write anything now.
  [[nodiscard]] bool isDue() const { return isTerminal_ && clock_() >= next_; }

  void show(const std::string& text) {
    if (!isDue()) return;
    next_ = clock_() + kInterval;
    shown_ = true;
    replaceWith(clipped(text, kWidth));
  }

  void clear() {
    if (std::exchange(shown_, false)) replaceWith("");
  }

 private:
  static constexpr Seconds kInterval{0.2};
  static constexpr int kWidth = 64;

  void replaceWith(const std::string& text) {
    out_ << '\r' << std::string(kWidth, ' ') << '\r' << text << std::flush;
  }

  std::ostream& out_;
  bool isTerminal_;
  Clock clock_;
  Seconds next_;
  bool shown_ = false;
};

}  // namespace tictactoe
