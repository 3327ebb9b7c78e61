#include "notation/origin_check.h"

#include <gtest/gtest.h>

#include "notation/script.h"

namespace tictactoe {
namespace {

bool seemsToCountFromOne(const std::string& script, const Dialect& dialect = {}) {
  OriginCheck check({3, 3});
  for (const Command& command : parseScript(script, dialect)) check.note(command);
  return !check.advice().empty();
}

TEST(OriginCheckTest, MovesWithoutZeroThatReachOnePastTheEdge) {
  EXPECT_TRUE(seemsToCountFromOne("1,1 undo 2,3"));
  EXPECT_TRUE(seemsToCountFromOne("1 3", {.byColumn = true}));
}

TEST(OriginCheckTest, OtherMovesRaiseNoSuspicion) {
  EXPECT_FALSE(seemsToCountFromOne("1,1 2,2"));
  EXPECT_FALSE(seemsToCountFromOne("0,1 3,3"));
  EXPECT_FALSE(seemsToCountFromOne("3,3 9,9"));
}

}  // namespace
}  // namespace tictactoe
