// A program copies a catalogue entry and changes a part of it. It must never get another game.

#include <gmock/gmock.h>

#include <sstream>

#include "helpers/games.h"
#include "storage/saved_game.h"
#include "tictactoe/testing/variant_suite.h"
#include "tictactoe/variants/misere.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Variant copyOf(const std::string& name) {
  Variant copy = standardFactory().catalogue().find(name);
  copy.name = "copy";
  return copy;
}

template <typename Decorator>
Variant wrapped(Variant copy) {
  copy.makeRules = [inner = copy.makeRules](const Settings& settings) {
    return std::make_shared<Decorator>(inner(settings));
  };
  return copy;
}

PreparedGame played(const Variant& variant, const OptionValues& options, const std::string& moves) {
  PreparedGame game = standardFactory().create(variant, {.options = options});
  playScript(game, moves);
  return game;
}

TEST(CopiedVariantTest, WrappingItsRulesIsRightUnderEveryOption) {
  const Variant copy = wrapped<Misere>(copyOf("vanishing"));
  const std::string lineWithTheFirstAndFourthMark = "0,0 1,0 0,1 1,1 2,2 2,1 0,2";

  EXPECT_EQ(statusOf(played(copy, {{"keep", 3}}, lineWithTheFirstAndFourthMark)), "In Progress");
  EXPECT_EQ(statusOf(played(copy, {{"keep", 4}}, lineWithTheFirstAndFourthMark)), "Winner: O");
  EXPECT_TRUE(keepsTheVariantContract(copy));
}

TEST(CopiedVariantTest, ItsOwnWordsStayAndTheOthersFollowTheOptions) {
  Variant copy = copyOf("pente");
  copy.look.whyEnded = [](const Position&) { return "Mine."; };

  const PreparedGame game = played(copy, {{"pairs", 1}}, "1,0 1,1 4,4 1,2 1,3");

  const GameView view(game.game, labelsOf(game.setup));
  EXPECT_EQ(view.whyEnded(), "Mine.");
  EXPECT_EQ(view.goal(), "5 in a row or a capture count of 1");
}

TEST(CopiedVariantTest, ANewDefaultChangesNewGamesAndNoSavedOne) {
  Variant copy = copyOf("vanishing");
  const PreparedGame before = played(copy, {}, "");
  std::stringbuf file(writeSavedGame(before.setup, before.game));

  copy.options[0].byDefault = 4;

  Catalogue catalogue;
  catalogue.add(copy);
  const GameFactory factory(catalogue, {"human"},
                            [] { return std::make_unique<LineScanStrategy>(); });
  EXPECT_THAT(rulesOf(catalogue.find("copy")), HasSubstr("only 4 marks"));
  EXPECT_EQ(readSavedGame(file, factory).setup.settings.option("keep"), 3);
}

struct Count {
  int moves;
};

class CountsFirst final : public RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  Outcome play(Turn& turn, Move move) const override {
    turn.remember(Memo::of(Count{turn.state().memo.as<Count>().moves + 1}));
    return inner().play(turn, move);
  }
};

class WritesLastWithoutReading final : public RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  Outcome play(Turn& turn, Move move) const override {
    const Outcome outcome = inner().play(turn, move);
    turn.remember(Memo::of(Count{1}));
    return outcome;
  }
};

TEST(CopiedVariantTest, ASecondMemoIsRefusedWithTheCauseAndTheGameStaysAsItWas) {
  for (const char* name : {"ultimate", "vanishing", "pente"}) {
    for (const Variant& copy :
         {wrapped<CountsFirst>(copyOf(name)), wrapped<WritesLastWithoutReading>(copyOf(name))}) {
      PreparedGame game = played(copy, {}, "");

      EXPECT_THAT([&] { playScript(game, "1,1"); },
                  ThrowsMessage<std::logic_error>(HasSubstr("one memo")));

      EXPECT_EQ(game.game.board().markCount(), 0) << name;
    }
  }
}

}  // namespace
}  // namespace tictactoe
