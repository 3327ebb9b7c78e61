#include "view/game_view.h"

#include <gmock/gmock.h>

#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::_;
using testing::ElementsAre;
using testing::NiceMock;
using testing::Return;

class GameViewTest : public testing::Test {
 protected:
  void play(Coord coord) { ASSERT_EQ(game.play(coord), MoveResult::Accepted); }

  [[nodiscard]] GameView topRow() const {
    return viewOf(game, labels, std::vector<Coord>{{0, 0}, {0, 1}, {0, 2}});
  }

  [[nodiscard]] std::vector<std::string> textsOfTopRow() const {
    std::vector<std::string> texts;
    for (const CellView& cell : topRow().cells) texts.push_back(cell.text);
    return texts;
  }

  std::shared_ptr<MockRules> rules = std::make_shared<NiceMock<MockRules>>();
  Game game{rules, std::make_unique<NiceMock<MockWinningStrategy>>()};
  GameLabels labels;
};

TEST_F(GameViewTest, TheLastMoveStandsOutAndIsInTheLegend) {
  play({0, 0});
  play({0, 1});

  EXPECT_THAT(textsOfTopRow(), ElementsAre("X", "(O)", "·"));
  EXPECT_EQ(topRow().legend, "( ) last move");
}

TEST_F(GameViewTest, TheCellsThatTheRulesNameAreTheWinningOnes) {
  play({0, 0});
  EXPECT_CALL(*rules, play).WillOnce(Return(Outcome::wonBy(Seat::First)));
  EXPECT_CALL(*rules, winningCells).WillOnce(Return(std::vector{Cell{0}}));
  play({2, 2});

  EXPECT_THAT(textsOfTopRow(), ElementsAre("*X*", "·", "·"));
}

TEST_F(GameViewTest, PlayableCellsAreMarkedOnlyWhereSomeAreNot) {
  EXPECT_THAT(textsOfTopRow(), ElementsAre("·", "·", "·"));

  ON_CALL(*rules, allows(_, Move{Cell{1}, Mark::X})).WillByDefault(Return(false));

  EXPECT_THAT(textsOfTopRow(), ElementsAre("+", "·", "+"));
}

TEST_F(GameViewTest, TheLookSaysWhichMarksFade) {
  labels.look.isFading = [](const State&, Cell) { return true; };
  play({0, 2});

  EXPECT_THAT(textsOfTopRow(), ElementsAre("·", "·", "~X~"));
}

TEST_F(GameViewTest, AClosedSubBoardIsShadedAndCaptionedOnce) {
  labels.look.subBoardSide = 3;
  labels.look.closedBy = [](const State&, Cell) { return Mark::O; };

  EXPECT_THAT(textsOfTopRow(), ElementsAre("░", "░", "░"));
  EXPECT_EQ(topRow().cells[0].subBoardCaption, "O won");
  EXPECT_EQ(topRow().cells[1].subBoardCaption, "");
}

TEST_F(GameViewTest, AMarkThatAMoveMayNameIsPlayable) {
  struct Reopening : NiceMock<MockRules> {
    [[nodiscard]] bool reopens(const State& /*state*/, Cell /*cell*/) const override {
      return true;
    }
  };
  game = Game(std::make_shared<Reopening>(), std::make_unique<NiceMock<MockWinningStrategy>>());
  play({0, 1});

  EXPECT_THAT(textsOfTopRow(), ElementsAre("·", "+X+", "·"));
}

TEST_F(GameViewTest, TheLooksNoteFollowsTheStatus) {
  labels.look.note = [](const State&) { return "score 2 : 1"; };

  EXPECT_EQ(topRow().status, "X to move - score 2 : 1");
}

TEST_F(GameViewTest, ThePromptEndsWithTheGameAndTheNoteStays) {
  labels.look.note = [](const State&) { return "score 2 : 1"; };
  labels.look.prompt = [](const State&) { return "choose a mark"; };
  EXPECT_EQ(topRow().status, "X to move - score 2 : 1 - choose a mark");

  EXPECT_CALL(*rules, play).WillOnce(Return(Outcome::wonBy(Seat::First)));
  play({2, 2});

  EXPECT_EQ(topRow().status, "Winner: X - score 2 : 1");
}

}  // namespace
}  // namespace tictactoe
