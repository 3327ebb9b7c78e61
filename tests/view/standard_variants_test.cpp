// What each standard variant says for itself, in real games.

#include <gmock/gmock.h>

#include "helpers/games.h"
#include "helpers/random_game.h"
#include "tictactoe/view/game_view.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;
using testing::Not;

GameView viewOf(const PreparedGame& prepared) {
  return GameView(prepared.game, labelsOf(prepared.setup));
}

constexpr const char* kMorrisPlaced = "0,0 1,1 0,1 0,2 2,0 1,0";

TEST(StandardVariantsTest, EachHasATitleAndRulesWithNothingLeftToFillIn) {
  for (const Variant& variant : standardFactory().catalogue().variants()) {
    EXPECT_NE(titleOf(variant), variant.name);
    EXPECT_NE(rulesOf(variant), variant.summary);
    EXPECT_THAT(rulesOf(variant), Not(HasSubstr("{")));
    EXPECT_EQ(viewOf(gameOf(variant.name)).rules(), rulesOf(variant));
  }
}

TEST(StandardVariantsTest, EveryEndHasAReasonAndEveryRefusalASentenceOfItsOwn) {
  for (const Variant& variant : standardFactory().catalogue().variants()) {
    for (unsigned seed = 0; seed < 5; ++seed) {
      PreparedGame prepared = randomGameOf(variant.name, seed);
      ASSERT_TRUE(prepared.game.outcome().isOver());
      EXPECT_THAT(viewOf(prepared).whyEnded(), testing::EndsWith(".")) << variant.name;

      ASSERT_EQ(prepared.game.undo(), MoveResult::Accepted);
      const Position& position = prepared.game.position();
      const GameLabels labels = labelsOf(prepared.setup);
      for (Cell cell{0}; prepared.game.board().contains(cell); ++cell.index) {
        const Move move{cell, position.rules().marksOf(position.state().toMove).front()};
        EXPECT_THAT(whyRefused(position, labels, move), Not(HasSubstr("the rules forbid")))
            << variant.name;
      }
    }
  }
}

TEST(StandardVariantsTest, TheRulesFollowTheSettings) {
  EXPECT_THAT(viewOf(gameOf("pente", "", boardOf(9, 9, 4))).rules(),
              HasSubstr("4 or more in a row"));
}

struct Saying {
  const char* name;
  const char* variant;
  std::string moves;
  std::string (GameView::*text)() const;
  const char* expected;
};

class SayingTest : public testing::TestWithParam<Saying> {};

TEST_P(SayingTest, FitsThePosition) {
  const PreparedGame prepared = gameOf(GetParam().variant, GetParam().moves);

  EXPECT_EQ((viewOf(prepared).*GetParam().text)(), GetParam().expected);
}

INSTANTIATE_TEST_SUITE_P(
    , SayingTest,
    testing::Values(Saying{"GravityTitle", "gravity", "", &GameView::title, "Connect Four"},
                    Saying{"Line", "classic", kXWins, &GameView::whyEnded, "X made 3 in a row."},
                    Saying{"LosingLine", "misere", kXWins, &GameView::whyEnded,
                           "X made 3 in a row, which loses."},
                    Saying{"FullBoard", "classic", kDrawnGame, &GameView::whyEnded,
                           "The board is full."},
                    Saying{"UltimateTarget", "ultimate", "3,5", &GameView::prompt,
                           "play in the top right sub-board"},
                    Saying{"SosAgain", "sos", "0,0=S 0,1=O 0,2=S", &GameView::prompt,
                           "you scored, so move again"},
                    Saying{"SosScore", "sos", "0,0=S 0,1=O 0,2=S", &GameView::note,
                           "score: 1 for Player 1, 0 for Player 2"},
                    Saying{"Vanishing", "vanishing", kMorrisPlaced, &GameView::prompt,
                           "your oldest mark vanishes with this move"}),
    [](const auto& test) { return test.param.name; });

TEST(StandardVariantsTest, UltimateSaysWhereToPlayInstead) {
  const PreparedGame prepared = gameOf("ultimate", "3,5");

  EXPECT_THAT(whyRefused(prepared.game.position(), labelsOf(prepared.setup), {Cell{0}, Mark::O}),
              HasSubstr("play in the top right sub-board"));
}

TEST(StandardVariantsTest, PenteShowsACaptureAndGivesItAsTheReason) {
  const PreparedGame prepared =
      gameOf("pente", "1,0 1,1 4,4 1,2 1,3", {.size = BoardSize{5, 5}, .options = {{"pairs", 1}}});

  EXPECT_EQ(viewOf(prepared).removedFrom(Cell{6}), Mark::O);
  EXPECT_EQ(viewOf(prepared).whyEnded(), "X reached 1 captured pair.");
}

TEST(StandardVariantsTest, AWinForChaosIsNotExplainedAsADrawIs) {
  std::string script;
  for (int cell = 0; cell < 36; ++cell) {
    const int row = cell / 6;
    const int col = cell % 6;
    const bool isX = (row + (col / 2)) % 2 == 0;
    script += std::to_string(row) + "," + std::to_string(col) + (isX ? "=X " : "=O ");
  }

  const PreparedGame prepared = gameOf("order-and-chaos", script);

  EXPECT_EQ(viewOf(prepared).whyEnded(), "The board is full, and Order got no line.");
}

TEST(StandardVariantsTest, AFinishedSosHasScored) {
  const PreparedGame prepared = gameOf("sos", "0,0=S 0,1=O 0,3=S 0,2=S");

  EXPECT_TRUE(viewOf(prepared).hasScored(Cell{0}));
  EXPECT_FALSE(viewOf(prepared).hasScored(Cell{3}));
}

TEST(StandardVariantsTest, AMorrisMarkIsChosenAndThenSlidesAlongALink) {
  PreparedGame prepared = gameOf("three-mens-morris", kMorrisPlaced + std::string(" 2,0"));
  EXPECT_TRUE(viewOf(prepared).isChosen(Cell{6}));
  EXPECT_TRUE(viewOf(prepared).areLinked(Cell{6}, Cell{4}));
  EXPECT_FALSE(viewOf(prepared).areLinked(Cell{3}, Cell{7}));

  playScript(prepared, "2,1");

  EXPECT_EQ(viewOf(prepared).removedFrom(Cell{6}), Mark::X);
  EXPECT_TRUE(viewOf(prepared).wasPlaced(Cell{7}));
}

TEST(StandardVariantsTest, NoMarkIsFadingOnceTheGameIsOver) {
  const PreparedGame prepared = gameOf("vanishing", "0,0 1,0 0,1 1,1 2,2 1,2");
  ASSERT_TRUE(prepared.game.outcome().isOver());

  for (Cell cell{0}; cell.index < 9; ++cell.index) EXPECT_FALSE(viewOf(prepared).isFading(cell));
}

}  // namespace
}  // namespace tictactoe
