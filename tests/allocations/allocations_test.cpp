// A program of its own, because it replaces the global `operator new` to count its calls.

#include <gtest/gtest.h>

#include <cstdlib>

#include "tictactoe/bots/solver.h"
#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/core/sum_array_strategy.h"
#include "tictactoe/variants/catalogue.h"

namespace {

/// `operator new` has no other place to keep a count.
std::size_t& allocations() {
  thread_local std::size_t count = 0;
  return count;
}

}  // namespace

void* operator new(std::size_t size) {
  ++allocations();
  if (void* block = std::malloc(size + 1)) return block;
  throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size + 1);
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

namespace tictactoe {
namespace {

std::size_t allocationsInAGame(Position& position, std::vector<Move>& moves) {
  const std::size_t before = allocations();
  for (position.legalMoves(moves); !moves.empty(); position.legalMoves(moves)) {
    position.make(moves[position.key() % moves.size()]);
  }
  while (position.state().ply > 0) position.unmake();
  return allocations() - before;
}

TEST(AllocationsTest, MakeAndUnmakeAllocateNothingAfterWarmUpInAnyVariant) {
  const Catalogue catalogue = Catalogue::standard();
  for (const Variant& variant : catalogue.variants()) {
    const auto rules = variant.makeRules(settingsFor(variant));
    Position scanning(rules, std::make_unique<LineScanStrategy>());
    Position summing(rules, std::make_unique<SumArrayStrategy>());
    for (Position* position : {&scanning, &summing}) {
      std::vector<Move> moves;
      EXPECT_GT(allocationsInAGame(*position, moves), 0) << variant.name;
      EXPECT_EQ(allocationsInAGame(*position, moves), 0) << variant.name;
    }
  }
}

/// `solveAll` uses the exact search alone. A proof by threats grows a tree, and so must allocate.
TEST(AllocationsTest, TheExactSearchAllocatesForItsSetUpAndNotForEachMove) {
  const Position position(standardRules({.rows = 5, .cols = 5, .winLength = 4}),
                          std::make_unique<LineScanStrategy>());
  const std::size_t before = allocations();
  const Solution solution = solveAll(position, {.time = Seconds(600)});

  EXPECT_LT(allocations() - before, solution.nodes / 50);
}

}  // namespace
}  // namespace tictactoe
