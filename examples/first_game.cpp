// The few lines that wire a game.

#include <tictactoe/bots/bots.h>
#include <tictactoe/core/match.h>
#include <tictactoe/core/standard_rules.h>
#include <tictactoe/core/sum_array_strategy.h>

#include <iostream>

using namespace tictactoe;

namespace {

class View final : public GameObserver {
 public:
  void onEvent(const Game& game, GameEvent /*event*/) override {
    for (int index = 0; index < game.board().cellCount(); ++index) {
      std::cout << symbolOf(game.board().at(Cell{index}));
    }
    std::cout << (game.outcome() == Outcome::drawn() ? " Draw\n" : "\n");
  }
};

}  // namespace

int main() {
  View view;
  const auto ann = makeBot(BotLevel::Hard, "Ann", /*seed=*/1);
  const auto bob = makeBot(BotLevel::Hard, "Bob", /*seed=*/2);

  // [wiring]
  auto rules = std::make_shared<StandardRules>(Geometry::grid(3, 3, /*winLength=*/3));
  Game game(rules, std::make_unique<SumArrayStrategy>());
  const Subscription subscription = game.subscribe(view);
  Match(game, {*ann, *bob}).play();
  // [wiring]
}
