#include "tictactoe/view/game_view.h"

#include <gmock/gmock.h>

#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::_;
using testing::ElementsAre;
using testing::NiceMock;
using testing::Return;

/// Rules and labels that say nothing of their own, as those of an outside variant may.
class GameViewTest : public testing::Test {
 protected:
  void play(Cell cell) {
    ASSERT_EQ(game.play(Move{cell, rules->marksOf(game.toMove()).front()}), MoveResult::Accepted);
  }

  void endWith(Outcome outcome) {
    EXPECT_CALL(*rules, play).WillOnce(Return(outcome));
    play(Cell{8});
  }

  [[nodiscard]] GameView view() const { return GameView(game, labels); }

  std::shared_ptr<MockRules> rules = std::make_shared<NiceMock<MockRules>>();
  Game game{rules, std::make_unique<NiceMock<MockWinningStrategy>>()};
  GameLabels labels{.playerNames = {"Ann"}};
};

TEST_F(GameViewTest, WithoutATitleOrRulesTheNameAndTheSummaryStandIn) {
  EXPECT_EQ(view().title(), "Tic-Tac-Toe");
  EXPECT_EQ(view().rules(), "The goal: 3 in a row.");

  labels = labelsFor({.name = "mine", .summary = "My rules."});

  EXPECT_EQ(view().title(), "mine");
  EXPECT_EQ(view().rules(), "My rules.");
}

TEST_F(GameViewTest, ANameInBracesIsFilledInInAllTheWords) {
  labels.options = {{"keep", 4}};
  labels.look.title = "title {keep}";
  labels.look.seatNames = {"first {keep}", "second {win}"};
  labels.look.layerName = "layer {keep}";
  labels.look.scoreName = "score {keep}";
  labels.look.score = [](const State&, Seat) { return 0; };
  labels.look.note = [](const State&) { return "note {keep}"; };
  labels.look.prompt = [](const State&) { return "prompt {keep}"; };
  labels.look.whyRefused = [](const State&, Move) { return "refused {keep}"; };

  EXPECT_EQ(view().title(), "title 4");
  EXPECT_EQ(view().labelOf(Seat::Second), "second 3");
  EXPECT_EQ(view().layerName(), "layer 4");
  EXPECT_EQ(view().scoreName(), "score 4");
  EXPECT_EQ(view().note(), "note 4");
  EXPECT_EQ(view().prompt(), "prompt 4");
  EXPECT_EQ(whyRefused(game.position(), labels, {Cell{0}, Mark::Z}), "refused 4");
}

TEST_F(GameViewTest, BracesInAPlayersNameStayInTheScore) {
  labels.playerNames = {"{win}"};
  labels.look.score = [](const State&, Seat) { return 0; };

  EXPECT_EQ(view().note(), "score: 0 for {win}, 0 for O");
}

TEST_F(GameViewTest, SettingsAndOptionsAreFilledInAndOtherBracesStay) {
  labels.look.rules = "{win} of {rows}x{cols}, keep {keep}, {win} {again} {";
  labels.options = {{"keep", 4}};

  EXPECT_EQ(view().rules(), "3 of 3x3, keep 4, 3 {again} {");
}

TEST_F(GameViewTest, ANameIsNeverFilledIn) {
  labels.playerNames = {"{win}"};
  labels.look.whyEnded = [](const Position&) { return "{mover} did it."; };

  endWith(Outcome::drawn());

  EXPECT_EQ(view().whyEnded(), "{win} did it.");
}

TEST_F(GameViewTest, TheStatusNamesTheMoverAndThenTheWinner) {
  EXPECT_EQ(view().status(), "X to move (Ann)");

  endWith(Outcome::wonBy(Seat::Second));

  EXPECT_EQ(view().status(), "Winner: O");
}

TEST_F(GameViewTest, NoReasonIsMadeUpForAnEndThatTheBoardDoesNotShow) {
  ON_CALL(*rules, winningCells).WillByDefault(Return(std::vector{Cell{8}}));

  endWith(Outcome::wonBy(Seat::First));

  EXPECT_EQ(view().whyEnded(), "");
  EXPECT_TRUE(view().isWinning(Cell{8}));
}

TEST_F(GameViewTest, ThePromptEndsWithTheGameAndTheNoteStays) {
  labels.look.note = [](const State&) { return "a note"; };
  labels.look.prompt = [](const State&) { return "choose a mark"; };
  EXPECT_EQ(view().prompt(), "choose a mark");

  endWith(Outcome::drawn());

  EXPECT_EQ(view().prompt(), "");
  EXPECT_EQ(view().note(), "a note");
}

TEST_F(GameViewTest, AScoreIsGivenByName) {
  EXPECT_EQ(view().scoreOf(Seat::First), std::nullopt);

  labels.look.score = [](const State&, Seat seat) { return seat == Seat::First ? 6 : 0; };

  EXPECT_EQ(view().scoreOf(Seat::First), 6);
  EXPECT_EQ(view().note(), "score: 6 for Ann, 0 for O");
}

TEST_F(GameViewTest, AMarkBelongsToTheOneSeatThatPlacesIt) {
  static constexpr std::array kFirsts{Mark{'A'}, Mark{'B'}, Mark{'*'}};
  static constexpr std::array kSeconds{Mark{'C'}, Mark{'D'}, Mark{'*'}};
  ON_CALL(*rules, marksOf(Seat::First)).WillByDefault(Return(std::span(kFirsts)));
  ON_CALL(*rules, marksOf(Seat::Second)).WillByDefault(Return(std::span(kSeconds)));

  EXPECT_EQ(view().ownerOf(Mark{'B'}), Seat::First);
  EXPECT_EQ(view().ownerOf(Mark{'C'}), Seat::Second);
  EXPECT_EQ(view().ownerOf(Mark{'*'}), std::nullopt);
  EXPECT_EQ(view().ownerOf(Mark{'#'}), std::nullopt);
  EXPECT_EQ(view().labelOf(Seat::Second), "Player 2");
}

TEST_F(GameViewTest, OnlyMarksWithALegalMoveAreOffered) {
  static constexpr std::array kMarks{Mark::X, Mark::O};
  ON_CALL(*rules, marksOf).WillByDefault(Return(std::span(kMarks)));
  ON_CALL(*rules, allows(_, testing::Field(&Move::mark, Mark::X))).WillByDefault(Return(false));

  EXPECT_THAT(view().playableMarks(), ElementsAre(Mark::O));
}

TEST_F(GameViewTest, EveryMarkOfTheLastTurnIsNew) {
  ON_CALL(*rules, nextSeat).WillByDefault(Return(Seat::Second));
  for (const int index : {0, 1, 2}) play(Cell{index});

  EXPECT_FALSE(view().wasPlaced(Cell{0}));
  EXPECT_TRUE(view().wasPlaced(Cell{1}));
  EXPECT_TRUE(view().wasPlaced(Cell{2}));
}

TEST_F(GameViewTest, AMarkThatTheLastTurnTookIsKnownUntilAnUndo) {
  play(Cell{0});
  EXPECT_CALL(*rules, play).WillOnce([](Turn& turn, Move move) {
    turn.put(move.cell, move.mark);
    turn.put(Cell{0}, Mark::None);
    return Outcome::inProgress();
  });
  play(Cell{1});
  EXPECT_EQ(view().removedFrom(Cell{0}), Mark::X);

  ASSERT_EQ(game.undo(), MoveResult::Accepted);

  EXPECT_EQ(view().removedFrom(Cell{0}), Mark::None);
  EXPECT_TRUE(view().wasPlaced(Cell{0}));
}

TEST_F(GameViewTest, LookingAtOneCellReplaysNothingAndAsksAboutNoOther) {
  play(Cell{0});
  EXPECT_CALL(*rules, play).Times(0);
  EXPECT_CALL(*rules, allows(_, Move{Cell{4}, Mark::O})).WillOnce(Return(true));

  EXPECT_TRUE(view().isPlayable(Cell{4}));
  EXPECT_THAT(view().playableMarks(), ElementsAre(Mark::O));
}

}  // namespace
}  // namespace tictactoe
