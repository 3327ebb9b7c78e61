// Two ways to make a new variant from an old one.

#include <tictactoe/core/game.h>
#include <tictactoe/testing/variant_suite.h>
#include <tictactoe/variants/catalogue.h>
#include <tictactoe/variants/misere.h>

using namespace tictactoe;

namespace {

// [decorated]
Variant misereVanishing() {
  return withDecorator(Catalogue::standard().find("vanishing"), "misere-vanishing",
                       "Your oldest marks vanish, and a line loses.",
                       [](const auto& rules) { return std::make_shared<Misere>(rules); },
                       {.goal = "{win} in a row loses",
                        .title = "Misere Vanishing",
                        .rules = "You keep only {keep} marks. Whoever has {win} in a row loses."});
}
// [decorated]

// [copied]
Variant miserePente() {
  Variant copy = Catalogue::standard().find("pente");
  copy.name = "misere-pente";
  copy.summary = "A line loses, and so do enough captured pairs.";
  copy.makeRules = [inner = copy.makeRules](const Settings& settings) {
    return std::make_shared<Misere>(inner(settings));
  };
  copy.look.goal += " loses";
  copy.look.title = "Misere Pente";
  copy.look.rules = "As Pente, but whoever has {win} in a row or {pairs} captures loses.";
  return copy;
}
// [copied]

TICTACTOE_VARIANT_SUITE(MisereVanishing, misereVanishing())
TICTACTOE_VARIANT_SUITE(MiserePente, miserePente(), {.size = BoardSize{6, 6}}, /*games=*/2)

TEST(MisereVanishingTest, ALineLosesHoweverManyMarksAreKept) {
  for (const int keep : {3, 4}) {
    const Variant variant = misereVanishing();
    const Settings settings = settingsFor(variant, {.options = {{"keep", keep}}});
    Game game(variant.makeRules(settings), std::make_unique<SumArrayStrategy>());

    for (const Coord move : {Coord{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}}) {
      ASSERT_EQ(game.play(move), MoveResult::Accepted);
    }

    EXPECT_EQ(game.outcome(), Outcome::wonBy(Seat::Second));
  }
}

}  // namespace
