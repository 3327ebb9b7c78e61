#include "old_console/at_the_table.h"

namespace tictactoe {
namespace {

class PromptTest : public testing::Test {
 protected:
  std::stringbuf in;
  std::ostringstream out;
  StreamPrompt prompt{in, out, [] { return Dialect{}; }};
};

TEST_F(PromptTest, ABadLineGetsOneMessageAndNoneOfItIsPlayed) {
  in.str("0,0 oops\n1 2\n");

  EXPECT_EQ(prompt.peek(), Request(Command{.coord = {1, 2}}));
  EXPECT_EQ(std::ranges::count(out.str(), '\n'), 1);
}

TEST_F(PromptTest, AFileNameKeepsItsCaseAndSpaces) {
  in.str("SAVE \"My Game #2.json\"\r\n");
  EXPECT_EQ(prompt.peek(), Request(Instruction{"save", "My Game #2.json"}));
}

TEST_F(PromptTest, ACommentIsNoPartOfAFileName) {
  in.str("save a #1.json # Ann's\nload 'b # 2.json' # Bob's\n");

  EXPECT_EQ(prompt.peek(), Request(Instruction{"save", "a #1.json"}));
  prompt.pop();
  EXPECT_EQ(prompt.peek(), Request(Instruction{"load", "b # 2.json"}));
}

TEST_F(PromptTest, ACommentAloneIsNoFileName) {
  in.str("save # later\n");
  EXPECT_EQ(prompt.peek(), Request(Instruction{"save"}));
}

TEST_F(PromptTest, TheUsualWordsForQuitWorkToo) {
  in.str("exit\n0,0\n");
  EXPECT_EQ(prompt.peek(), Request(Instruction{"quit"}));
}

TEST_F(PromptTest, ARefusalDropsTheRestOfTheLineAndTheEndOfInputQuits) {
  in.str("0,0 1,1");
  prompt.peek();
  prompt.pop();
  prompt.refuse("No.");

  EXPECT_EQ(prompt.peek(), Request(Instruction{"quit"}));
}

}  // namespace
}  // namespace tictactoe
