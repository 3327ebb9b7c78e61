#include "tictactoe/core/match.h"

#include "tictactoe/testing/mocks.h"

namespace tictactoe {

using testing::NiceMock;
using testing::Return;

class MatchTest : public testing::Test {
 protected:
  std::shared_ptr<MockRules> rules = std::make_shared<NiceMock<MockRules>>();
  Game game{rules, std::make_unique<NiceMock<MockWinningStrategy>>()};
  testing::StrictMock<MockPlayer> ann;
  testing::StrictMock<MockPlayer> bob;
  Match match{game, {ann, bob}};
};

TEST_F(MatchTest, AsksEachPlayerInTurnUntilTheGameEnds) {
  EXPECT_CALL(*rules, play).WillOnce(testing::DoDefault()).WillOnce(Return(Outcome::drawn()));
  const testing::InSequence inOrder;
  EXPECT_CALL(ann, chooseMove).WillOnce(Return(Move{Cell{0}, Mark::X}));
  EXPECT_CALL(bob, chooseMove).WillOnce(Return(Move{Cell{1}, Mark::O}));

  EXPECT_EQ(match.play(), Outcome::drawn());
}

TEST_F(MatchTest, ARefusedPlayerIsToldWhyAndAskedAgain) {
  const Move offBoard{kNoCell, Mark::X};
  const testing::InSequence inOrder;
  EXPECT_CALL(ann, chooseMove).WillOnce(Return(offBoard));
  EXPECT_CALL(ann, onRefused(offBoard, MoveResult::OffBoard));
  EXPECT_CALL(ann, chooseMove).WillOnce(Return(std::nullopt));

  EXPECT_EQ(match.play(), Outcome::inProgress());
}

TEST_F(MatchTest, AStepPlaysOneMoveAndDoesNotAskTheNextPlayer) {
  EXPECT_CALL(ann, chooseMove).WillOnce(Return(Move{Cell{0}, Mark::X}));

  EXPECT_EQ(match.step(), MoveResult::Accepted);
  EXPECT_EQ(game.toMove(), Seat::Second);
}

TEST_F(MatchTest, AStepReturnsAtOnceIfThePlayerIsNotReady) {
  EXPECT_CALL(ann, chooseMove).WillOnce(Return(std::nullopt));

  EXPECT_EQ(match.step(), std::nullopt);
}

TEST_F(MatchTest, APlayerThatExpectsNoRefusalThrowsRatherThanLoop) {
  EXPECT_CALL(ann, name).WillOnce(Return("Ann"));

  EXPECT_THROW(ann.Player::onRefused({}, MoveResult::Occupied), std::logic_error);
}

TEST_F(MatchTest, NeedsOnePlayerForEachSeat) {
  EXPECT_THROW(Match(game, {ann}), std::invalid_argument);
}

}  // namespace tictactoe
