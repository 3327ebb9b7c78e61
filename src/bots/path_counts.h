#pragma once

#include <cstdint>
#include <memory_resource>
#include <utility>
#include <vector>

namespace tictactoe {

/// How many move sequences lead to each position, by key. A flat hash table: the standard one needs
/// three times the memory.
class PathCounts {
 public:
  explicit PathCounts(std::pmr::memory_resource& memory) : entries_(16, &memory) {}

  /// Adds `paths`, which must not be 0. Returns whether the key is new.
  bool add(std::uint64_t key, std::uint64_t paths) {
    if (4 * size_ >= 3 * entries_.size()) grow();
    Entry& entry = entries_[slotOf(key)];
    const bool isNew = entry.paths == 0;
    entry = {key, entry.paths + paths};
    if (isNew) ++size_;
    return isNew;
  }

  [[nodiscard]] std::uint64_t at(std::uint64_t key) const { return entries_[slotOf(key)].paths; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  struct Entry {
    std::uint64_t key = 0;
    std::uint64_t paths = 0;
  };

  [[nodiscard]] std::size_t slotOf(std::uint64_t key) const {
    const std::size_t mask = entries_.size() - 1;
    std::size_t slot = key & mask;
    while (entries_[slot].paths != 0 && entries_[slot].key != key) slot = (slot + 1) & mask;
    return slot;
  }

  void grow() {
    std::pmr::vector<Entry> other(2 * entries_.size(), entries_.get_allocator());
    entries_.swap(other);
    for (const Entry& entry : other) {
      if (entry.paths != 0) entries_[slotOf(entry.key)] = entry;
    }
  }

  std::pmr::vector<Entry> entries_;
  std::size_t size_ = 0;
};

}  // namespace tictactoe
