#include "line/instruction.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(InstructionTest, AFileNameKeepsItsCaseAndSpaces) {
  EXPECT_EQ(instructionIn(R"(SAVE "My Game #2.json")"), (Instruction{"save", "My Game #2.json"}));
}

TEST(InstructionTest, ACommentIsNoPartOfTheArgument) {
  EXPECT_EQ(instructionIn("save a #1.json # Ann's"), (Instruction{"save", "a #1.json"}));
  EXPECT_EQ(instructionIn("load 'b # 2.json' # Bob's"), (Instruction{"load", "b # 2.json"}));
  EXPECT_EQ(instructionIn("save # later"), Instruction{"save"});
  EXPECT_EQ(instructionIn("size 4# larger"), (Instruction{"size", "4"}));
}

TEST(InstructionTest, TheUsualWordsForQuitWorkToo) {
  EXPECT_EQ(instructionIn("exit"), Instruction{"quit"});
  EXPECT_EQ(instructionIn(" q "), Instruction{"quit"});
}

TEST(InstructionTest, AScriptIsNoInstruction) {
  EXPECT_EQ(instructionIn("undo 1,1"), std::nullopt);
}

}  // namespace
}  // namespace tictactoe
