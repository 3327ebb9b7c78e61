#include "tictactoe/console/human_player.h"

#include <gmock/gmock.h>

#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::NiceMock;
using testing::Ref;
using testing::Return;

class MockPrompt : public Prompt {
 public:
  MOCK_METHOD(std::optional<Move>, askForMove, (const Position&), (override));
  MOCK_METHOD(void, explainRefusal, (const Position&, Move, MoveResult), (override));
};

class HumanPlayerTest : public testing::Test {
 protected:
  Position position{std::make_shared<NiceMock<MockRules>>(),
                    std::make_unique<NiceMock<MockWinningStrategy>>()};
  testing::StrictMock<MockPrompt> prompt;
  HumanPlayer ann{"Ann", prompt};
  Move centre{Cell{4}, Mark::X};
};

TEST_F(HumanPlayerTest, OffersTheMoveThatThePersonEnters) {
  EXPECT_CALL(prompt, askForMove(Ref(position))).WillOnce(Return(centre));

  EXPECT_EQ(ann.chooseMove(position), centre);
}

TEST_F(HumanPlayerTest, OffersNothingUntilThePersonHasAMove) {
  EXPECT_CALL(prompt, askForMove).WillOnce(Return(std::nullopt));

  EXPECT_EQ(ann.chooseMove(position), std::nullopt);
}

TEST_F(HumanPlayerTest, ARefusalIsExplainedToThePerson) {
  EXPECT_CALL(prompt, askForMove).WillOnce(Return(centre));
  EXPECT_CALL(prompt, explainRefusal(Ref(position), centre, MoveResult::Occupied));

  ann.chooseMove(position);
  ann.onRefused(centre, MoveResult::Occupied);
}

}  // namespace
}  // namespace tictactoe
