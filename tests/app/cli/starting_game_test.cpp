#include "cli/command_fixture.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class StartingGameTest : public CommandFixture {
 protected:
  PreparedGame startFrom(const GameOptions& options) {
    return startingGame(options, standardFactory(), store);
  }

  void expectALoad() {
    EXPECT_CALL(store, load(std::filesystem::path("old.json"))).WillOnce([] {
      return gameOf("classic", "1,1");
    });
  }
};

TEST_F(StartingGameTest, TheFirstVariantIsTheDefault) {
  EXPECT_EQ(startFrom({}).setup.variant.name, "classic");
}

TEST_F(StartingGameTest, OptionsChangeASavedGamesPlayersAndAddMoves) {
  expectALoad();

  const PreparedGame game = startFrom({.choices = {.seats = 2},
                                       .kinds = {"human", "easy"},
                                       .names = {"Ann"},
                                       .moves = "0,0",
                                       .load = "old.json"});

  EXPECT_EQ(game.setup.players, (std::vector<Participant>{{"human", "Ann"}, {"easy", ""}}));
  EXPECT_EQ(game.game.history().size(), 2);
}

TEST_F(StartingGameTest, OptionsCannotChangeASavedGamesBoard) {
  expectALoad();

  EXPECT_THAT([&] { return startFrom({.choices = {.winLength = 2}, .load = "old.json"}); },
              ThrowsMessage<InputError>(HasSubstr("--win")));
}

TEST_F(StartingGameTest, ARefusedMoveIsAnError) {
  EXPECT_THAT([&] { return startFrom({.moves = "1,1 1,1"}); },
              ThrowsMessage<InputError>(HasSubstr("command 2 is refused: occupied")));
}

}  // namespace
}  // namespace tictactoe
