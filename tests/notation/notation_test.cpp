#include "notation/notation.h"

#include <gmock/gmock.h>

#include "helpers/random_game.h"

namespace tictactoe {
namespace {

TEST(NotationTest, MovesSurviveARoundTripInEveryVariant) {
  for (const Variant& variant : standardFactory().catalogue().variants()) {
    for (unsigned seed = 0; seed < 5; ++seed) {
      const GameRecord record = randomGameOf(variant.name, seed);
      std::string script;
      for (const Move move : record.game.history().moves()) {
        script += record.notation.nameOf(move) + " ";
      }

      EXPECT_THAT(gameOf(variant.name, script).game.history().moves(),
                  testing::ElementsAreArray(record.game.history().moves()))
          << variant.name;
    }
  }
}

TEST(NotationTest, SeatsAreCalledByTheirMarksOnlyIfTheyOwnThem) {
  EXPECT_EQ(gameOf("classic").notation.nameOf(Seat::Second), "O");
  EXPECT_EQ(gameOf("notakto").notation.nameOf(Seat::Second), "Player 2");
  EXPECT_EQ(gameOf("order-and-chaos").notation.nameOf(Seat::Second), "Chaos");
}

TEST(NotationTest, TheReportSetsLayersApart) {
  const GameRecord record = gameOf("notakto", "1,0,2", {.boards = 2});
  EXPECT_EQ(plainReport(record.game, record.notation),
            "...\n...\n...\n\n..X\n...\n...\nIn Progress\n");
}

}  // namespace
}  // namespace tictactoe
