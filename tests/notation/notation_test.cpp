#include "notation/notation.h"

#include <gmock/gmock.h>

#include "helpers/random_game.h"

namespace tictactoe {
namespace {

TEST(NotationTest, MovesSurviveARoundTripInEveryVariant) {
  for (const Variant& variant : standardFactory().catalogue().variants()) {
    for (unsigned seed = 0; seed < 5; ++seed) {
      const PreparedGame prepared = randomGameOf(variant.name, seed);
      std::string script;
      for (const Move move : prepared.game.history().moves()) {
        script += notationFor(prepared).nameOf(move) + " ";
      }

      EXPECT_THAT(gameOf(variant.name, script).game.history().moves(),
                  testing::ElementsAreArray(prepared.game.history().moves()))
          << variant.name;
    }
  }
}

TEST(NotationTest, SeatsAreCalledByTheirMarksOnlyIfTheyOwnThem) {
  EXPECT_EQ(notationFor(gameOf("classic")).nameOf(Seat::Second), "O");
  EXPECT_EQ(notationFor(gameOf("notakto")).nameOf(Seat::Second), "Player 2");
  EXPECT_EQ(notationFor(gameOf("order-and-chaos")).nameOf(Seat::Second), "Chaos");
}

TEST(NotationTest, TheReportSetsLayersApart) {
  const PreparedGame prepared = gameOf("notakto", "1,0,2", {.boards = 2});
  EXPECT_EQ(plainReport(prepared.game, notationFor(prepared)),
            "...\n...\n...\n\n..X\n...\n...\nIn Progress\n");
}

}  // namespace
}  // namespace tictactoe
