// "How would you add a new kind of player, or a commentary?"
//
// Implement the interface and pass it in. `Game` and `Match` do not change.

#include <gtest/gtest.h>
#include <tictactoe/core/line_scan_strategy.h>
#include <tictactoe/core/match.h>
#include <tictactoe/core/standard_rules.h>

#include <sstream>

using namespace tictactoe;

namespace {

/// Takes the first legal move. It asks the position, so it plays every variant.
class FirstMovePlayer final : public Player {
 public:
  [[nodiscard]] std::string name() const override { return "first move"; }

  std::optional<Move> chooseMove(const Position& position) override {
    position.legalMoves(moves_);
    return moves_.front();
  }

 private:
  std::vector<Move> moves_;
};

/// The stream is injected, so that a test can read what it says.
class Commentator final : public GameObserver {
 public:
  explicit Commentator(std::ostream& out) : out_(out) {}

  void onEvent(const Game& game, GameEvent event) override {
    const std::optional<Move> move = game.history().lastMove();
    if (event != GameEvent::Played || !move) return;
    const Coord at = game.rules().geometry().coordOf(move->cell);
    out_ << symbolOf(move->mark) << " takes " << at.row << ',' << at.col
         << (game.outcome().isDecisive() ? " and wins." : ". ");
  }

 private:
  std::ostream& out_;
};

TEST(CustomPlayerAndObserverTest, BothPlugIntoAMatch) {
  Game game(std::make_shared<StandardRules>(Geometry::grid(2, 2, 2)),
            std::make_unique<LineScanStrategy>());
  std::ostringstream commentary;
  Commentator commentator(commentary);
  const Subscription subscription = game.subscribe(commentator);
  FirstMovePlayer player;

  Match(game, {player, player}).play();

  EXPECT_EQ(commentary.str(), "X takes 0,0. O takes 0,1. X takes 1,0 and wins.");
}

}  // namespace
