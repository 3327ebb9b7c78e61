#include "bots/path_counts.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(PathCountsTest, AddsUpByKeyAsItGrows) {
  PathCounts counts(*std::pmr::new_delete_resource());
  for (std::uint64_t key = 0; key < 100; ++key) EXPECT_TRUE(counts.add(key << 32, 1));

  EXPECT_FALSE(counts.add(0, 5));
  EXPECT_EQ(counts.at(0), 6);
  EXPECT_EQ(counts.size(), 100);
}

}  // namespace
}  // namespace tictactoe
