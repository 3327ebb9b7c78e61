// "How would you host many games at once?"
//
// `Game` stays single-threaded. Each game gets a lock of its own, so games never wait for each
// other, and a version number, so that a move based on an old view is refused. Rules are immutable
// and shared with no lock at all.

#include <gtest/gtest.h>
#include <tictactoe/core/game.h>
#include <tictactoe/core/line_scan_strategy.h>
#include <tictactoe/core/standard_rules.h>

#include <atomic>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <thread>

using namespace tictactoe;

namespace {

enum class GameId : int {};
enum class Answer : char { Accepted, NoSuchGame, Stale, OutOfTurn, Illegal };

struct Request {
  Seat seat;
  int version;  ///< How many moves the sender had seen.
  Coord coord;
};

class GameHost {
 public:
  explicit GameHost(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

  GameId open() {
    auto room = std::make_shared<Room>(Game(rules_, std::make_unique<LineScanStrategy>()));
    const std::unique_lock lock(roomsMutex_);
    return rooms_.emplace(GameId{nextId_++}, std::move(room)).first->first;
  }

  /// A move that is under way keeps its room alive until it is done.
  void close(GameId id) {
    const std::unique_lock lock(roomsMutex_);
    rooms_.erase(id);
  }

  /// The checks and the move happen under one lock, or two senders could both pass the checks.
  Answer play(GameId id, Request request) {
    const std::shared_ptr<Room> room = find(id);
    if (!room) return Answer::NoSuchGame;
    const std::scoped_lock lock(room->mutex);
    if (request.version != room->game.history().cursor()) return Answer::Stale;
    if (request.seat != room->game.toMove()) return Answer::OutOfTurn;
    return room->game.play(request.coord) == MoveResult::Accepted ? Answer::Accepted
                                                                  : Answer::Illegal;
  }

 private:
  struct Room {
    explicit Room(Game newGame) : game(std::move(newGame)) {}
    std::mutex mutex;
    Game game;
  };

  std::shared_ptr<Room> find(GameId id) {
    const std::shared_lock lock(roomsMutex_);
    const auto found = rooms_.find(id);
    return found == rooms_.end() ? nullptr : found->second;
  }

  std::shared_ptr<const Rules> rules_;
  std::shared_mutex roomsMutex_;
  std::map<GameId, std::shared_ptr<Room>> rooms_;
  int nextId_ = 0;
};

class GameHostTest : public testing::Test {
 protected:
  GameHost host{std::make_shared<StandardRules>(Geometry::grid(3, 3, 3))};
};

TEST_F(GameHostTest, EachKindOfBadMoveIsRefused) {
  const GameId id = host.open();
  EXPECT_EQ(host.play(id, {Seat::First, 0, {1, 1}}), Answer::Accepted);

  EXPECT_EQ(host.play(id, {Seat::First, 0, {1, 1}}), Answer::Stale);
  EXPECT_EQ(host.play(id, {Seat::First, 1, {0, 0}}), Answer::OutOfTurn);
  EXPECT_EQ(host.play(id, {Seat::Second, 1, {1, 1}}), Answer::Illegal);
  host.close(id);
  EXPECT_EQ(host.play(id, {Seat::Second, 1, {0, 0}}), Answer::NoSuchGame);
}

TEST_F(GameHostTest, OfManyRacingMovesExactlyOneIsAccepted) {
  std::vector<GameId> ids(200);
  for (GameId& id : ids) id = host.open();
  std::atomic<int> accepted = 0;
  const auto race = [&](Coord coord) {
    for (const GameId id : ids) {
      if (host.play(id, {Seat::First, 0, coord}) == Answer::Accepted) ++accepted;
      host.close(host.open());
    }
  };
  std::vector<std::jthread> threads(9);
  for (int i = 0; i < 9; ++i) threads[i] = std::jthread(race, Coord{i / 3, i % 3});
  threads.clear();

  EXPECT_EQ(accepted, 200);
}

}  // namespace
