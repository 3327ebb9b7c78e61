#include "line/instruction.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(InstructionTest, AFileNameKeepsItsCaseAndSpaces) {
  EXPECT_EQ(instructionIn(R"(SAVE "My Game #2.json")"),
            (Instruction{Word::Save, "My Game #2.json"}));
}

TEST(InstructionTest, ACommentIsNoPartOfTheArgument) {
  EXPECT_EQ(instructionIn("save a #1.json # Ann's"), (Instruction{Word::Save, "a #1.json"}));
  EXPECT_EQ(instructionIn("load 'b # 2.json' # Bob's"), (Instruction{Word::Load, "b # 2.json"}));
  EXPECT_EQ(instructionIn("save # later"), Instruction{Word::Save});
  EXPECT_EQ(instructionIn("size 4# larger"), (Instruction{Word::Size, "4"}));
}

TEST(InstructionTest, TheUsualWordsForQuitWorkToo) {
  EXPECT_EQ(instructionIn("exit"), Instruction{Word::Quit});
  EXPECT_EQ(instructionIn("?"), Instruction{Word::Help});
  EXPECT_EQ(instructionIn(" q "), Instruction{Word::Quit});
}

TEST(InstructionTest, AScriptIsNoInstruction) {
  EXPECT_EQ(instructionIn("undo 1,1"), std::nullopt);
}

TEST(InstructionTest, EachWordOfTheTableIsReadAsItself) {
  for (const WordEntry& entry : kWords) {
    EXPECT_EQ(instructionIn(entry.name), Instruction{entry.word});
    EXPECT_EQ(entryOf(entry.word).name, entry.name);
  }
}

}  // namespace
}  // namespace tictactoe
