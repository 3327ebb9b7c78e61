// Random requests to a real session, with its autosave and score, over a store that fails at
// random.

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "helpers/captured_log.h"
#include "helpers/games.h"
#include "helpers/scratch_folder.h"
#include "session/autosave.h"
#include "session/leaving_guard.h"
#include "session/scoreboard.h"
#include "session/session.h"
#include "storage/file_game_store.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

class UnreliableStore final : public GameStore {
 public:
  bool isFailing = false;

  void save(const std::filesystem::path& path, const GameSetup& setup, const Game& game) override {
    if (isFailing) throw WriteError("the disk is full");
    files_.save(path, setup, game);
  }
  [[nodiscard]] PreparedGame load(const std::filesystem::path& path) const override {
    return files_.load(path);
  }
  [[nodiscard]] bool exists(const std::filesystem::path& path) const override {
    return files_.exists(path);
  }

 private:
  CapturedLog log_;
  FileGameStore files_{standardFactory(), log_.logger};
};

/// The test knows a game by its first move, which no two games share and which is never undone.
class RandomRequestsTest : public testing::TestWithParam<int> {
 protected:
  static constexpr int kSide = 4;
  using Moves = std::vector<Move>;

  RandomRequestsTest() {
    session_.subscribe(autosave_);
    session_.subscribe(scoreboard_);
  }

  [[nodiscard]] bool hasUsedEveryFirstMove() const { return gamesBegun_ == kSide * kSide; }

  void takeRandomStep() {
    if (below(10) == 0) store_.isFailing = !store_.isFailing;
    const Moves before = movesOf(game());
    const bool wasUnfinished = !before.empty() && !game().outcome().isOver();
    const Request request = randomRequest();

    const bool wasWarned = wasJustWarned_;
    const Answer answer = guard_.send(request);
    wasJustWarned_ = answer.message.find("autosave failed") != std::string::npos;
    if (answer.isFailure()) return;

    const auto* const command = std::get_if<Command>(&request);
    const bool isSameGame = std::holds_alternative<SaveGame>(request) ||
                            (command != nullptr && command->kind != Command::Kind::Reset);
    if (!isSameGame && wasUnfinished) {
      EXPECT_TRUE(wasWarned || isOnDisk(before));
    }
    const bool hasOtherPlayers = std::holds_alternative<OpenGame>(request) || tableNow() != table_;
    if (hasOtherPlayers) finished_.clear();
    table_ = tableNow();
    if (command != nullptr && command->isMove() && game().outcome().isOver()) {
      finished_.insert(game().history().moves().front().cell);
    }
  }

  void expectAWarningOfEachLoss() const {
    const Moves moves = movesOf(game());
    if (!moves.empty() && !game().outcome().isOver() && !isOnDisk(moves)) {
      EXPECT_NE(guard_.view().autosaveFailure, "");
    }
  }

  void expectEachGameToCountOnce() const {
    const Score score = scoreboard_.score();
    EXPECT_EQ(score.wins[0] + score.wins[1] + score.draws, std::ssize(finished_));
  }

 private:
  int below(std::size_t count) { return static_cast<int>(random_() % count); }
  [[nodiscard]] const Game& game() const { return session_.view().game; }

  [[nodiscard]] int tableNow() const {
    const std::vector<Participant>& players = session_.view().setup.players;
    return std::min(players[0].number, players[1].number);
  }

  static Moves movesOf(const Game& game) {
    return {game.history().moves().begin(), game.history().moves().end()};
  }

  [[nodiscard]] bool isOnDisk(const Moves& moves) const {
    return std::ranges::any_of(
        std::filesystem::directory_iterator(scratch_.path),
        [&](const auto& file) { return movesOf(store_.load(file.path()).game) == moves; });
  }

  Request randomRequest() {
    if (game().history().size() == 0 && below(3) > 0) return moveOn(gamesBegun_++);
    const std::vector<RecentGame> recent =
        below(12) == 0 ? folder_.recentGames() : std::vector<RecentGame>();
    if (!recent.empty()) return OpenGame{recent[below(recent.size())].file, /*isAutosave=*/true};
    switch (below(game().history().size() == 0 ? 4 : 20)) {
      case 0:
        return BringBack{};
      case 1:
        return OpenGame{fileNumber(below(filesSaved_ + 1))};
      case 2:
        return below(2) == 0 ? Request(Command{Command::Kind::Reset}) : Request(SetWinLength{3});
      case 3:
        return Rematch{};
      case 4:
        return SaveGame{fileNumber(filesSaved_++)};
      case 5:
      case 6:
        return Command{game().history().cursor() > 1 ? Command::Kind::Undo : Command::Kind::Redo};
      default:
        return moveOn(below(game().board().cellCount()));
    }
  }

  static Command moveOn(int cell) { return {.coord = {cell / kSide, cell % kSide}}; }

  [[nodiscard]] std::filesystem::path fileNumber(int number) const {
    return scratch_.path / (std::to_string(number) + ".json");
  }

  std::mt19937 random_{static_cast<unsigned>(GetParam())};
  ScratchFolder scratch_;
  CapturedLog log_;
  UnreliableStore store_;
  AutosaveFolder folder_{scratch_.path, store_};
  Session session_{gameOf("classic", "", boardOf(kSide, kSide, 3)), standardFactory(), store_,
                   nullptr};
  Autosave autosave_{session_, folder_, log_.logger, /*isInAFile=*/false};
  LeavingGuard guard_{session_, [this] { return autosave_.failure(); }};
  Scoreboard scoreboard_{session_};
  int gamesBegun_ = 0;
  int filesSaved_ = 0;
  bool wasJustWarned_ = false;
  int table_ = tableNow();
  std::set<Cell> finished_;
};

TEST_P(RandomRequestsTest, NoGameIsLostWithoutAWarningAndNoneCountsTwice) {
  for (int step = 0; step < 200 && !hasUsedEveryFirstMove() && !HasFailure(); ++step) {
    takeRandomStep();

    expectAWarningOfEachLoss();
    expectEachGameToCountOnce();
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomRequestsTest, testing::Range(0, 8));

}  // namespace
}  // namespace tictactoe
