#pragma once

#include <cstdint>
#include <utility>

#include "tictactoe/bots/search_limits.h"

namespace tictactoe {

/// Counts the work of one search, and says when its time is up or it was told to stop.
///
/// The clock costs as much as a move, so it is read only now and then.
class Deadline {
 public:
  explicit Deadline(SearchLimits limits)
      : limits_(std::move(limits)), end_(limits_.clock() + limits_.time) {}

  /// Notes that about `moves` moves were made or listed.
  void spend(std::uint64_t moves) {
    spent_ += moves;
    if (spent_ < nextLook_) return;
    nextLook_ = spent_ + kMovesBetweenLooks;
    passed_ = limits_.shouldStop() || limits_.clock() >= end_;
    if (limits_.onProgress) limits_.onProgress(spent_);
  }

  [[nodiscard]] bool passed() const { return passed_; }
  [[nodiscard]] Seconds left() const { return end_ - limits_.clock(); }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }

 private:
  static constexpr std::uint64_t kMovesBetweenLooks = 1024;

  SearchLimits limits_;
  Seconds end_;
  std::uint64_t spent_ = 0;
  std::uint64_t nextLook_ = kMovesBetweenLooks;
  bool passed_ = false;
};

inline std::size_t memoryBytes(const SearchLimits& limits) {
  return limits.memoryMiB * 1024 * 1024;
}

}  // namespace tictactoe
