// Plays seeded random games under every pair of follow-ups, beside a referee of its own.

#include <gmock/gmock.h>

#include <random>

#include "interview/follow_up_set_up.h"
#include "interview/follow_ups/commentary.h"
#include "interview/follow_ups/early_draw.h"
#include "interview/follow_ups/many_games.h"
#include "interview/follow_ups/save_and_load.h"
#include "interview/follow_ups/scoreboard.h"

using FollowUps = std::set<std::string>;

static std::vector<FollowUps> everyPair() {
  const std::vector<std::string> names{
#ifdef PATCHED
      "Misere",       "Resigning",   "Wild",
#endif
      "BlockedCells", "Bot",         "Commentary",  "EarlyDraw", "FourCorners",
      "Gravity",      "HistoryRule", "Loading",     "Minimax",   "OtherStarter",
      "Scoreboard",   "SharedGame",  "ThreePlayers"};
  std::vector<FollowUps> pairs;
  for (const std::string& first : names) {
    for (const std::string& second : names) {
      if (first < second) pairs.push_back({first, second});
    }
  }
  // These two are refused, as their own tests show.
  std::erase(pairs, FollowUps{"Minimax", "ThreePlayers"});
  std::erase(pairs, FollowUps{"Misere", "ThreePlayers"});
#ifdef PATCHED
  // Only with three does a game go on after a resignation, so that meets every other one too.
  for (const std::string& name : names) {
    const FollowUps three{"Resigning", "ThreePlayers", name};
    if (three.size() == 3 && name != "Minimax" && name != "Misere") pairs.push_back(three);
  }
  pairs.push_back({"EarlyDraw", "Resigning", "ThreePlayers", "Wild"});
#endif
  return pairs;
}

static PlainRules rulesFor(const FollowUps& followUps, int size, int winLength) {
  PlainRules rules{.size = size, .winLength = winLength};
  if (followUps.contains("ThreePlayers")) rules.players = "XOY";
  if (followUps.contains("BlockedCells")) rules.blocked = {{1, 1}, {size - 1, 1}};
  rules.hasGravity = followUps.contains("Gravity");
  rules.doCornersWin = followUps.contains("FourCorners");
  rules.bansYourLastRow = followUps.contains("HistoryRule");
  rules.isWild = followUps.contains("Wild");
  rules.doLinesLose = followUps.contains("Misere");
  return rules;
}

/// Gives the same commands to the answer and to the referee, and compares them after each.
class Comparison {
 public:
  Comparison(FollowUps followUps, const PlainRules& rules)
      : followUps_(std::move(followUps)), referee_(rules), game_(gameFor(rules)) {
    if (has("SharedGame")) shared_ = host_.find(host_.open(gameFor(rules)));
    run([this](Game& game) {
      if (has("Commentary")) game.subscribe(commentary_);
      if (has("Scoreboard")) game.subscribe(scoreboard_);
    });
  }

  void giveRandomCommand() {
    const int percent = below(100);
    if (percent < 6 || (referee_.isOver() && percent >= 85)) {
      jumpTo(referee_.cursor() - 1, &Game::undo);
    } else if (percent < 9) {
      jumpTo(referee_.cursor() + 1, &Game::redo);
    } else if (percent < 10) {
      const int moveCount = below(referee_.size() + 2);
      jumpTo(moveCount, [=](Game& game) { return game.jumpTo(moveCount); });
    } else if (percent < 13 || (referee_.isOver() && percent >= 70)) {
      if (has("Loading")) saveOrLoad();
    } else if (percent < 16) {
      if (has("Resigning")) resign("XOY"[below(3)]);
    } else if (percent < 26) {
      play(anyMove());
    } else if (percent < 27 || (referee_.isOver() && percent < 70)) {
      startAgain();
    } else if (!referee_.isOver()) {
      play(legalMove());
    }
  }

  void compare() {
    const Game game = snapshot();
    std::vector<std::string> grid(game.board().rows());
    for (const Coord coord : game.board().allCells()) {
      grid[coord.row] += symbolOf(game.board().at(coord));
    }
    ASSERT_EQ(grid, referee_.grid());
    SCOPED_TRACE(testing::PrintToString(grid));

    EXPECT_EQ(game.history().size(), referee_.size());
    EXPECT_EQ(symbolOf(game.currentPlayer().mark()), referee_.toMove());
    EXPECT_EQ(game.winner() ? symbolOf(game.winner()->mark()) : '.', referee_.winner());
    EXPECT_EQ(game.status() != GameStatus::InProgress, referee_.isOver());
    std::vector<Move> legalMoves;
    for (const PlainMove move : referee_.legalMoves()) legalMoves.push_back(moveOf(move));
    EXPECT_THAT(game.legalMoves(), testing::UnorderedElementsAreArray(legalMoves));

    if (has("Commentary")) {
      EXPECT_EQ(spoken_.str(), expectedWords_);
    }
    if (has("EarlyDraw")) {
      EXPECT_EQ(isEarlyDraw(game), !referee_.isOver() && !referee_.canAnybodyMakeALine());
    }
    if (has("Scoreboard")) compareScores();
    if (has("Bot")) judge(WinOrBlockBot("Bot", game.currentPlayer().mark()).chooseMove(game));
    if (has("Minimax")) judge(MinimaxBot("Bot", game.currentPlayer().mark(), 2).chooseMove(game));
  }

 private:
  using GameCommand = std::function<MoveResult(Game&)>;

  bool has(const std::string& name) const { return followUps_.contains(name); }
  int below(int limit) { return static_cast<int>(dice_() % limit); }

  template <typename Command>
  std::invoke_result_t<Command, Game&> run(const Command& command) {
    return shared_ ? shared_->run(command) : std::invoke(command, game_);
  }
  bool accepts(const GameCommand& command) { return run(command) == MoveResult::Accepted; }
  Game snapshot() const { return shared_ ? shared_->snapshot() : game_.trialCopy(); }

  /// Often off the board, occupied, forbidden or out of turn.
  PlainMove anyMove() {
    const char player = "XOY"[below(3)];
    const int side = referee_.rules().size + 1;
    return {player, below(side), below(side), player};
  }

  PlainMove legalMove() {
    const std::set<PlainMove> moves = referee_.legalMoves();
    return *std::next(moves.begin(), below(static_cast<int>(moves.size())));
  }

  void play(PlainMove move) {
    const bool isLegal = referee_.play(move);
    EXPECT_EQ(accepts([move](Game& game) { return game.play(moveOf(move)); }), isLegal);
    if (!isLegal) return;
    noteResult();
    expectedWords_ += std::string{move.player} + " takes " + std::to_string(move.row) + ' ' +
                      std::to_string(move.col);
    expectedWords_ += referee_.winner() == move.player ? " and wins.\n" : ".\n";
  }

  void jumpTo(int moveCount, const GameCommand& command) {
    EXPECT_EQ(accepts(command), referee_.jumpTo(moveCount));
  }

  void resign([[maybe_unused]] char player) {
#ifdef PATCHED
    const bool isLegal = referee_.resign(player);
    EXPECT_EQ(accepts([player](Game& game) { return game.resign(Mark{player}); }), isLegal);
    if (isLegal) noteResult();
#endif
  }

  void startAgain() {
    PlainRules rules = referee_.rules();
    if (has("OtherStarter")) {
      std::ranges::reverse(rules.players);
      run([&](Game& game) { game.replaceWith(gameFor(rules)); });
      savedReferee_.reset();  // A file suits only a game that is built like the one that was saved.
    } else {
      run(&Game::reset);
    }
    goOnWith(PlainReferee(rules));
  }

  void saveOrLoad() {
    if (!savedReferee_) {
      savedReferee_ = referee_;
      file_ = std::stringstream();
      save(snapshot(), file_);
      return;
    }
    const auto saved = *savedReferee_;
    savedReferee_.reset();
    run([this](Game& game) { load(file_, game); });
    goOnWith(saved);
  }

  void goOnWith(PlainReferee next) {
    referee_ = std::move(next);
    winnerOfEachGame_ += '?';
  }

  void noteResult() {
    if (referee_.isOver()) winnerOfEachGame_.back() = referee_.winner();
  }

  void compareScores() const {
    for (const char player : referee_.rules().players) {
      EXPECT_EQ(scoreboard_.winsOf({player}), std::ranges::count(winnerOfEachGame_, player));
    }
    EXPECT_EQ(scoreboard_.draws(), std::ranges::count(winnerOfEachGame_, '.'));
  }

  /// A bot must win if it can, and must not lose within a move if it need not.
  void judge(std::optional<Move> choice) const {
    int best = -1;
    int chosen = -1;
    for (const PlainMove move : referee_.legalMoves()) {
      const int worth = worthOf(move);
      best = std::max(best, worth);
      if (choice == moveOf(move)) chosen = worth;
    }
    EXPECT_EQ(chosen, best);
  }

  int worthOf(PlainMove move) const {
    const PlainReferee next = referee_.after(move);
    if (next.winner() != '.') return next.winner() == move.player ? 2 : 0;
    for (const PlainMove reply : next.legalMoves()) {
      if (next.after(reply).winner() == reply.player) return 0;
    }
    return 1;
  }

  FollowUps followUps_;
  std::mt19937 dice_{1};

  PlainReferee referee_;
  std::optional<PlainReferee> savedReferee_;
  std::string winnerOfEachGame_ = "?";  ///< A dot for a draw, and ? for a game that never ended.
  std::string expectedWords_;

  std::ostringstream spoken_;
  Commentary commentary_{spoken_};
  Scoreboard scoreboard_;
  std::stringstream file_;
  Game game_;
  GameHost host_;
  std::shared_ptr<SharedGame> shared_;  ///< If it is set, it takes the place of `game_`.
};

using FollowUpPairsTest = testing::TestWithParam<FollowUps>;

INSTANTIATE_TEST_SUITE_P(Every, FollowUpPairsTest, testing::ValuesIn(everyPair()),
                         [](const auto& test) {
                           std::string name;
                           for (const std::string& followUp : test.param) name += followUp;
                           return name;
                         });

TEST_P(FollowUpPairsTest, RandomGamesGoAsThePlainRefereeSays) {
  for (const auto& [size, winLength] : {std::pair{3, 3}, {4, 3}, {4, 4}}) {
    Comparison comparison(GetParam(), rulesFor(GetParam(), size, winLength));

    for (int command = 0; command < 400 && !HasFailure(); ++command) {
      comparison.giveRandomCommand();
      comparison.compare();
    }
  }
}
