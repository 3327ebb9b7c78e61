// Each check of the variant suite can fail, and the standard variants with options pass it.

#include "tictactoe/testing/variant_suite.h"

#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;

TICTACTOE_VARIANT_SUITE(Vanishing, Catalogue::standard().find("vanishing"))
TICTACTOE_VARIANT_SUITE(Pente, Catalogue::standard().find("pente"), boardOf(6, 6, 5), /*games=*/3)

class OneWall final : public RulesDecorator {
 public:
  explicit OneWall(Cell wall) : RulesDecorator(standardRules({})), wall_(wall) {}

  void setUp(Turn& turn) const override { turn.put(wall_, Mark{'#'}); }

 private:
  Cell wall_;
};

TEST(VariantSuiteTest, NoticesASetUpThatChangesFromGameToGame) {
  int gamesMade = 0;
  const Variant wandering{.name = "wandering", .summary = "", .makeRules = [&](const Settings&) {
                            ++gamesMade;
                            return std::make_shared<OneWall>(Cell{gamesMade % 9});
                          }};

  EXPECT_THAT(keepsTheVariantContract(wandering).message(), HasSubstr("two games that differ"));
}

TEST(VariantSuiteTest, NoticesAnEndOfARangeThatDoesNotWork) {
  const Variant tooLong{
      .name = "too-long",
      .summary = "",
      .makeRules =
          [](const Settings& settings) {
            return standardRules({.winLength = settings.option("length")});
          },
      .options = {{.name = "length", .summary = "", .byDefault = 3, .least = 2, .most = 4}}};

  EXPECT_THAT(keepsTheVariantContract(tooLong).message(), HasSubstr("With length=4: "));
}

/// It goes wrong on a line within nine moves, which bots try and random play does not find.
class FailsOnAQuickLine final : public RulesDecorator {
 public:
  FailsOnAQuickLine() : RulesDecorator(standardRules({.rows = 9, .cols = 9, .winLength = 4})) {}

  Outcome play(Turn& turn, Move move) const override {
    const Outcome outcome = inner().play(turn, move);
    if (outcome.isOver() && turn.state().ply <= 9) throw std::out_of_range("too quick");
    return outcome;
  }
};

TEST(VariantSuiteTest, NoticesRulesThatFailInAGameBetweenBots) {
  const Variant variant{.name = "quick", .summary = "", .makeRules = [](const Settings&) {
                          return std::make_shared<FailsOnAQuickLine>();
                        }};

  EXPECT_THAT(keepsTheVariantContract(variant, {}, /*games=*/0).message(),
              testing::AllOf(HasSubstr("between bots"), HasSubstr("too quick")));
}

std::string faultOfClassicWith(const Look& look) {
  return keepsTheVariantContract(
             {.name = "mine", .summary = "", .makeRules = standardRules, .look = look})
      .message();
}

TEST(VariantSuiteTest, NoticesALookThatThrows) {
  const auto score = [](const State&, Seat) -> int { throw std::out_of_range("no such seat"); };

  EXPECT_THAT(faultOfClassicWith({.score = score}), HasSubstr("no such seat"));
}

TEST(VariantSuiteTest, NoticesMovesByColumnWhereMarksDoNotFall) {
  EXPECT_THAT(faultOfClassicWith({.movesByColumn = true}), HasSubstr("movesByColumn"));
}

TEST(VariantSuiteTest, NoticesANameInBracesThatIsNeverFilledIn) {
  EXPECT_THAT(faultOfClassicWith({.rules = "Mind the {wals}."}), HasSubstr("{wals} in the rules"));
  EXPECT_THAT(faultOfClassicWith({.whyEnded = [](const Position&) { return "{movr} won."; }}),
              HasSubstr("{movr}"));
  EXPECT_EQ(faultOfClassicWith({.rules = "{win} of {1, 2} or {}, {"}), "");
}

}  // namespace
}  // namespace tictactoe
