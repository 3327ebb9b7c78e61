#include "storage/game_factory.h"

#include <gmock/gmock.h>

#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::NiceMock;

class GameFactoryTest : public testing::Test {
 protected:
  GameFactoryTest() {
    ON_CALL(makeRules, Call).WillByDefault([] { return std::make_shared<NiceMock<MockRules>>(); });
    ON_CALL(makeStrategy, Call).WillByDefault([] {
      return std::make_unique<NiceMock<MockWinningStrategy>>();
    });
  }

  NiceMock<testing::MockFunction<std::shared_ptr<const Rules>(const Settings&)>> makeRules;
  NiceMock<testing::MockFunction<std::unique_ptr<WinningStrategy>()>> makeStrategy;
  Variant variant{.name = "mock",
                  .summary = "",
                  .adjustable = {.size = true},
                  .makeRules = makeRules.AsStdFunction()};
  Catalogue catalogue;
  GameFactory factory{catalogue, {"human", "mine"}, makeStrategy.AsStdFunction()};
};

TEST_F(GameFactoryTest, MakesTheRulesFromTheChosenSettings) {
  const Settings fourByFive{.rows = 4, .cols = 5, .winLength = 4};
  EXPECT_CALL(makeRules, Call(fourByFive));

  EXPECT_EQ(factory.create(variant, {.size = BoardSize{4, 5}}).setup.settings, fourByFive);
}

TEST_F(GameFactoryTest, EachGameGetsAStrategyOfItsOwn) {
  EXPECT_CALL(makeStrategy, Call).Times(2);

  std::ignore = factory.create(variant, {});
  std::ignore = factory.create(variant, {});
}

TEST_F(GameFactoryTest, PeopleFillTheSpareSeats) {
  EXPECT_THAT(factory.create(variant, {}, {{"Mine", "Ann"}}).setup.players,
              ElementsAre(Participant{"mine", "Ann"}, Participant{"human", ""}));
}

TEST_F(GameFactoryTest, AnUnknownKindOfPlayerIsRefusedWithTheKnownOnes) {
  EXPECT_THAT([&] { return factory.create(variant, {}, {{"robot"}}); },
              testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("human, mine")));
}

class SeededGameFactoryTest : public testing::Test {
 protected:
  [[nodiscard]] int seedOf(const OptionValues& given) const {
    return factory.create(variant, {.options = given}).setup.settings.options.at("seed");
  }

  Variant variant{.name = "seeded",
                  .summary = "",
                  .makeRules = standardRules,
                  .options = {{.name = "seed",
                               .summary = "",
                               .byDefault = 10,
                               .least = 10,
                               .most = 19,
                               .isSeed = true}}};
  testing::MockFunction<std::uint64_t()> drawNumber;
  GameFactory factory{standardFactory().catalogue(),
                      {"human"},
                      [] { return std::make_unique<LineScanStrategy>(); },
                      /*origin=*/0,
                      drawNumber.AsStdFunction()};
};

TEST_F(SeededGameFactoryTest, ANewGameDrawsASeedWithinItsRange) {
  EXPECT_CALL(drawNumber, Call).WillOnce(testing::Return(1237));

  EXPECT_EQ(seedOf({}), 17);
}

TEST_F(SeededGameFactoryTest, AGivenSeedOrASavedGameDrawsNone) {
  EXPECT_CALL(drawNumber, Call).Times(0);

  EXPECT_EQ(seedOf({{"seed", 12}}), 12);
  EXPECT_EQ(factory.restore(variant, settingsFor(variant), {}).setup.settings.options.at("seed"),
            10);
}

}  // namespace
}  // namespace tictactoe
