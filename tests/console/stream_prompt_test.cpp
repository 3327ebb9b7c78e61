#include "tictactoe/console/stream_prompt.h"

#include <gmock/gmock.h>

#include <sstream>

#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;
using testing::NiceMock;

class StreamPromptTest : public testing::Test {
 protected:
  Position position{std::make_shared<NiceMock<MockRules>>(),
                    std::make_unique<NiceMock<MockWinningStrategy>>()};
  std::istringstream in;
  std::ostringstream out;
  StreamPrompt prompt{in, out};
};

TEST_F(StreamPromptTest, ReadsACellAndAddsTheSeatsMark) {
  in.str("1 2\n");

  EXPECT_EQ(prompt.askForMove(position), (Move{Cell{5}, Mark::X}));
}

TEST_F(StreamPromptTest, AsksAgainUntilALineIsOneMove) {
  in.str("oops\nundo\n0,0 1,1\n\n2,2\n");

  EXPECT_EQ(prompt.askForMove(position), (Move{Cell{8}, Mark::X}));
  EXPECT_THAT(out.str(), HasSubstr("Type one move, such as 1,2"));
}

TEST_F(StreamPromptTest, TheEndOfInputIsNoMove) {
  EXPECT_EQ(prompt.askForMove(position), std::nullopt);
}

TEST_F(StreamPromptTest, ExplainsARefusalInASentence) {
  position.make({Cell{0}, Mark::X});

  prompt.explainRefusal(position, {Cell{0}, Mark::O}, MoveResult::Occupied);

  EXPECT_EQ(out.str(), "That cell is occupied.\n");
}

TEST_F(StreamPromptTest, LinesEndInAnyWay) {
  in.str("a\r\nb\rc\nd");

  for (const char* line : {"a", "b", "c", "d"}) EXPECT_EQ(prompt.ask(""), line);
  EXPECT_EQ(prompt.ask(""), std::nullopt);
}

TEST_F(StreamPromptTest, AnOverLongLineIsRefusedWhole) {
  in.str(std::string(2 << 20, 'x') + "\nshort\n");

  EXPECT_EQ(prompt.ask(""), "short");
  EXPECT_THAT(out.str(), HasSubstr("too long"));
}

}  // namespace
}  // namespace tictactoe
