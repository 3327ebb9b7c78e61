#include <gmock/gmock.h>

#include <random>
#include <set>
#include <sstream>

#include "helpers/games.h"
#include "storage/saved_game.h"
#include "tictactoe/testing/variant_suite.h"
#include "tictactoe/variants/misere.h"
#include "tictactoe/variants/wild.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;

template <typename Decorator>
Variant around(const Variant& base, const Words& words = {}) {
  const auto decorate = [](const auto& rules) { return std::make_shared<Decorator>(rules); };
  return withDecorator(base, "decorated", "Its own summary.", decorate, words);
}

const Variant& entry(const std::string& name) { return standardFactory().catalogue().find(name); }

TEST(WithDecoratorTest, ItKeepsTheOldGoalButNotTheOldTitleOrRules) {
  const Variant variant = around<Misere>(entry("pente"));

  EXPECT_EQ(variant.look.goal, entry("pente").look.goal);
  EXPECT_EQ(titleOf(variant), "decorated");
  EXPECT_EQ(rulesOf(variant), "Its own summary.");
}

TEST(WithDecoratorTest, AGivenGoalCountsEvenIfItIsTheUsualOne) {
  const Variant variant = around<Misere>(entry("misere"), {.goal = "{win} in a row"});

  EXPECT_EQ(variant.look.goal, "{win} in a row");
}

TEST(WithDecoratorTest, UnderMisereTheReasonSaysThatTheHigherScoreLoses) {
  PreparedGame game =
      standardFactory().create(around<Misere>(entry("sos")), {.size = BoardSize{3, 3}});

  playScript(game, "0,0=S 0,1=O 0,2=S 1,0=S 1,1=S 1,2=S 2,0=S 2,1=S 2,2=S");

  EXPECT_THAT(GameView(game.game, labelsOf(game.setup)).whyEnded(),
              HasSubstr("higher score loses"));
}

TEST(WithDecoratorTest, ItTakesNoneOfTheOldNames) {
  EXPECT_THAT(around<Misere>(entry("gravity")).otherNames, testing::IsEmpty());
}

TEST(WithDecoratorTest, DecoratorsStack) {
  const Variant twice = around<Misere>(around<Misere>(entry("vanishing")));
  PreparedGame game = standardFactory().create(twice, {.options = {{"keep", 4}}});

  playScript(game, kXWins);

  EXPECT_EQ(statusOf(game), "Winner: X");
}

TEST(WithDecoratorTest, UnderMisereACaptureIsTheReasonForALoss) {
  PreparedGame game =
      standardFactory().create(around<Misere>(entry("pente")), {.options = {{"pairs", 1}}});

  playScript(game, "1,0 1,1 4,4 1,2 1,3");

  EXPECT_EQ(statusOf(game), "Winner: O");
  EXPECT_EQ(GameView(game.game, labelsOf(game.setup)).whyEnded(),
            "X reached 1 captured pair, which loses.");
}

struct Pair {
  std::string base;
  bool isWild = false;
};

/// `Wild` hands out X and O, so it makes no sense where a game has other marks, asks whose a
/// mark is, or counts on a line before the board is full.
std::vector<Pair> everySensiblePair() {
  const std::set<std::string> notForWild{"notakto", "numerical", "pente", "sos",
                                         "three-mens-morris"};
  std::vector<Pair> pairs;
  for (const Variant& variant : standardFactory().catalogue().variants()) {
    pairs.push_back({variant.name, /*isWild=*/false});
    if (!notForWild.contains(variant.name)) pairs.push_back({variant.name, /*isWild=*/true});
  }
  return pairs;
}

class DecoratedEntryTest : public testing::TestWithParam<Pair> {
 protected:
  DecoratedEntryTest() {
    catalogue.add(GetParam().isWild ? around<Wild>(base) : around<Misere>(base));
    if (base.adjustable.size && base.defaults.rows > 6) choices.size = {6, 6};
  }

  [[nodiscard]] std::vector<OptionValues> bothEndsOfEachOption() const {
    std::vector<OptionValues> sets{{}};
    for (const Option& option : base.options) {
      sets.push_back({{option.name, option.least}});
      sets.push_back({{option.name, option.most}});
    }
    return sets;
  }

  [[nodiscard]] PreparedGame randomGame(const OptionValues& options, int seed) const {
    const Choices chosen{.size = choices.size, .options = options};
    PreparedGame played = factory.create(catalogue.find("decorated"), chosen);
    std::mt19937 random(seed);
    std::vector<Move> moves;
    while (!played.game.outcome().isOver()) {
      played.game.position().legalMoves(moves);
      std::ignore = played.game.play(moves.at(random() % moves.size()));
    }
    return played;
  }

  /// The same moves, under rules that were put together by hand.
  [[nodiscard]] Outcome outcomeByHand(const PreparedGame& played) const {
    const auto inner = base.makeRules(played.setup.settings);
    std::shared_ptr<const Rules> rules = std::make_shared<Misere>(inner);
    if (GetParam().isWild) rules = std::make_shared<Wild>(inner);
    Game game(rules, factory.newStrategy());
    for (const Move move : played.game.history().moves()) {
      EXPECT_EQ(game.play(move), MoveResult::Accepted);
    }
    return game.outcome();
  }

  static void expectATrueReason(const PreparedGame& played) {
    const GameView view(played.game, labelsOf(played.setup));
    const std::string reason = view.whyEnded();
    const Outcome outcome = played.game.outcome();
    const Seat lastMover = played.game.turns().all().back().seat;
    EXPECT_NE(reason, "");
    const bool isAboutTheMover = reason.starts_with(view.labelOf(lastMover) + " ");
    const bool hasLost = outcome.isDecisive() && !outcome.favours(lastMover);
    EXPECT_EQ(reason.ends_with(", which loses."), isAboutTheMover && hasLost) << reason;
  }

  const Variant& base = entry(GetParam().base);
  Catalogue catalogue;
  GameFactory factory{catalogue, {"human"}, [] { return std::make_unique<LineScanStrategy>(); }};
  Choices choices;
};

INSTANTIATE_TEST_SUITE_P(, DecoratedEntryTest, testing::ValuesIn(everySensiblePair()),
                         [](const auto& test) {
                           std::string name = test.param.base;
                           std::ranges::replace(name, '-', '_');
                           return name + (test.param.isWild ? "_in_Wild" : "_in_Misere");
                         });

TEST_P(DecoratedEntryTest, PassesTheSuite) {
  EXPECT_TRUE(keepsTheVariantContract(catalogue.find("decorated"), choices, /*games=*/1));
}

TEST_P(DecoratedEntryTest, EndsAsItShouldAndOpensAsItWasSaved) {
  for (const OptionValues& options : bothEndsOfEachOption()) {
    for (int seed = 0; seed < 5; ++seed) {
      const PreparedGame played = randomGame(options, seed);
      std::stringbuf file(writeSavedGame(played.setup, played.game));

      const PreparedGame opened = readSavedGame(file, factory);

      EXPECT_EQ(opened.game.outcome(), outcomeByHand(played));
      EXPECT_EQ(opened.game.position().state(), played.game.position().state());
      expectATrueReason(opened);
    }
  }
}

}  // namespace
}  // namespace tictactoe
