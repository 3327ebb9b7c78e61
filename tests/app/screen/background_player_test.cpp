#include "screen/background_player.h"

#include "helpers/games.h"
#include "screen/mock_search.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::Return;

class BackgroundPlayerTest : public testing::Test {
 protected:
  testing::NiceMock<MockSearch> search;
  std::unique_ptr<MockPlayer> ownedBot = std::make_unique<testing::StrictMock<MockPlayer>>();
  MockPlayer& bot = *ownedBot;
  std::unique_ptr<Player> player = inBackground(std::move(ownedBot), search);
  PreparedGame prepared = gameOf("classic");
  const Position& position = prepared.game.position();
  Move centre{Cell{4}, Mark::X};
};

TEST_F(BackgroundPlayerTest, TheFirstAskStartsAJobThatAsksTheBot) {
  Search::Job job;
  EXPECT_CALL(search, start).WillOnce(testing::SaveArg<1>(&job));
  EXPECT_EQ(player->chooseMove(position), std::nullopt);

  EXPECT_CALL(bot, chooseMove).WillOnce(Return(centre));
  EXPECT_EQ(job(position).move, centre);
}

TEST_F(BackgroundPlayerTest, OffersNothingUntilTheSearchHasEnded) {
  ON_CALL(search, isBusy).WillByDefault(Return(true));
  EXPECT_CALL(search, start).Times(0);
  EXPECT_CALL(search, take).WillOnce(Return(std::nullopt)).WillOnce(Return(Search::Result{centre}));

  EXPECT_EQ(player->chooseMove(position), std::nullopt);
  EXPECT_EQ(player->chooseMove(position), centre);
}

TEST_F(BackgroundPlayerTest, StopsTheSearchBeforeItsBotIsDestroyed) {
  struct WatchedPlayer : MockPlayer {
    ~WatchedPlayer() override { onDestroyed(); }
    MOCK_METHOD(void, onDestroyed, ());
  };
  player.reset();
  auto watched = std::make_unique<WatchedPlayer>();
  const testing::InSequence inOrder;
  EXPECT_CALL(search, cancel);
  EXPECT_CALL(*watched, onDestroyed);

  inBackground(std::move(watched), search).reset();
}

}  // namespace
}  // namespace tictactoe
