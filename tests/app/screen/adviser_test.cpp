#include "screen/adviser.h"

#include "helpers/games.h"
#include "screen/mock_search.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::Return;

class AdviserTest : public testing::Test {
 protected:
  testing::NiceMock<MockSearch> search;
  testing::StrictMock<MockPlayer> hinter;
  testing::MockFunction<Analyse> analyser;
  Adviser adviser{search, hinter, analyser.AsStdFunction()};
  PreparedGame prepared = gameOf("classic");
  const Position& position = prepared.game.position();
  Move centre{Cell{4}, Mark::X};
  Search::Job job;
};

TEST_F(AdviserTest, AHintComesFromTheHinterAndIsGivenOnce) {
  EXPECT_CALL(search, start).WillOnce(testing::SaveArg<1>(&job));
  EXPECT_CALL(hinter, chooseMove).WillOnce(Return(centre));
  adviser.requestHint(position);
  EXPECT_CALL(search, take).WillOnce(Return(job(position))).WillOnce(Return(std::nullopt));

  EXPECT_EQ(adviser.update(position, /*wantsAnalysis=*/false).hint, centre);
  EXPECT_EQ(adviser.update(position, /*wantsAnalysis=*/false).hint, std::nullopt);
}

TEST_F(AdviserTest, AnAnalysisIsMadeOnceAndKept) {
  EXPECT_CALL(analyser, Call).WillOnce(Return(Analysis{.botsChoice = centre}));
  EXPECT_CALL(search, start).WillOnce(testing::SaveArg<1>(&job));
  adviser.update(position, /*wantsAnalysis=*/true);
  EXPECT_CALL(search, take).WillOnce(Return(job(position))).WillOnce(Return(std::nullopt));

  adviser.update(position, /*wantsAnalysis=*/true);

  EXPECT_EQ(
      adviser.update(position, /*wantsAnalysis=*/true).analysis.value_or(Analysis{}).botsChoice,
      centre);
}

TEST_F(AdviserTest, AnAnalysisWaitsForAHint) {
  ON_CALL(search, isBusy).WillByDefault(Return(true));
  EXPECT_CALL(search, start).Times(0);

  EXPECT_TRUE(adviser.update(position, /*wantsAnalysis=*/true).isThinking);
}

TEST_F(AdviserTest, AnAnalysisStopsOnceItIsNotWanted) {
  adviser.update(position, /*wantsAnalysis=*/true);
  EXPECT_CALL(search, cancel);

  adviser.update(position, /*wantsAnalysis=*/false);

  testing::Mock::VerifyAndClearExpectations(&search);
}

}  // namespace
}  // namespace tictactoe
