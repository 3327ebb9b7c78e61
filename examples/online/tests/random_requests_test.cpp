// Three browsers send random requests to rooms in a real database. They reload and leave, and the
// server restarts. A model, which sees only what they see, checks the rules of a room.

#include <gmock/gmock.h>
#include <spdlog/sinks/null_sink.h>

#include <random>

#include "protocol/conversation.h"
#include "protocol/offered_variants.h"
#include "room_model.h"
#include "storage/sqlite_room_store.h"

namespace tictactoe::online {
namespace {

/// It plays the first legal move, when the test lets it.
struct PatientBots : BotRunner {
  std::function<void()> answer = [] {};

  void think(BotLevel /*level*/, const Position& position, std::stop_token stop,
             OnAnswer onAnswer) noexcept override {
    std::vector<Move> moves;
    position.legalMoves(moves);
    answer = [stop, onAnswer, move = moves.front()] {
      if (!stop.stop_requested()) onAnswer(move);
    };
  }
};

struct Server {
  explicit Server(const std::filesystem::path& file) : store(file, catalogue) {}

  const Catalogue catalogue = offeredVariants(Catalogue::standard());
  spdlog::logger log{"test", std::make_shared<spdlog::sinks::null_sink_st>()};
  SqliteRoomStore store;
  PatientBots bots;
  Lobby lobby{catalogue, store, bots};
};

struct Tab : Channel {
  Conversation conversation;
  json::object state;
  json::object reply;

  Tab(Server& server, const Token& token)
      : conversation(*this, token, {server.lobby, server.store, server.catalogue, server.log}) {}

  void send(std::string text) override {
    json::object message = json::parse(text).as_object();
    (message["type"] == "state" ? state : reply) = std::move(message);
  }

  void end(const char* reason) override { ADD_FAILURE() << reason; }

  json::object ask(const json::object& request) {
    conversation.onMessage(json::serialize(request));
    return reply;
  }
};

struct Browser {
  Token token;
  std::unique_ptr<Tab> tab{};
};

struct Trial {
  int seed;
  const char* opponent;
};

class RandomRequestsTest : public testing::TestWithParam<Trial> {
 protected:
  void SetUp() override {
    std::filesystem::create_directory(folder_);
    server_ = std::make_unique<Server>(folder_ / "games.db");
    for (const char letter : std::string("abc")) browsers_.push_back({{std::string(32, letter)}});
    Browser& host = browsers_.front();
    host.tab = std::make_unique<Tab>(*server_, host.token);
    host.tab->ask({{"type", "join"}});
    host.tab->ask({{"type", "restart"},
                   {"variant", "classic"},
                   {"opponent", GetParam().opponent},
                   {"hostSeat", 0}});
    room_ = textIn(host.tab->state["room"]);
    playForWhoeverIsToMove();  // So that the opponent stays.
  }

  void TearDown() override { std::filesystem::remove_all(folder_); }

  void takeRandomStep() {
    const int roll = below(100);
    Browser& browser = browsers_[below(std::ssize(browsers_))];
    if (roll < 1) {
      restartServer();
    } else if (roll < 12) {
      closeTab(browser);
    } else if (roll < 60) {
      playForWhoeverIsToMove();
    } else if (Tab* tab = tabOf(browser)) {
      sendRandomRequest(*tab, browser);
    }
  }

  /// Shows the model what each browser sees. Whoever was away stays away.
  void checkRules() {
    for (Browser& browser : browsers_) {
      const bool wasAway = !browser.tab;
      Tab* tab = tabOf(browser);
      if (tab == nullptr) continue;
      const RoomRecord before = stored();
      const json::array games = tab->ask({{"type", "list-games"}})["games"].as_array();
      model.checkPlayer(browser.token.text, tab->state);
      model.checkScore(tab->state, games);
      for (const json::value& entry : games) {
        model.checkGame(tab->state, entry,
                        tab->ask({{"type", "view-game"}, {"game", entry.at("game")}})["state"]);
      }
      model.checkList(tab->state, games, tab->ask({{"type", "list-rooms"}})["rooms"].as_array());
      EXPECT_EQ(stored(), before) << "a query has changed the room";
      if (wasAway) closeTab(browser);
    }
  }

  RoomModel model;

 private:
  int below(std::ptrdiff_t count) { return static_cast<int>(random_() % count); }
  json::value oneOf(const json::array& values) { return values[below(std::ssize(values))]; }
  [[nodiscard]] RoomRecord stored() const {
    return server_->store.load({room_}).value_or(RoomRecord{});
  }

  /// Null if the room does not admit them.
  Tab* tabOf(Browser& browser) {
    if (!browser.tab) {
      browser.tab = std::make_unique<Tab>(*server_, browser.token);
      browser.tab->ask({{"type", "join"}, {"room", room_}, {"watch", true}});
      if (!browser.tab->conversation.hasJoined()) browser.tab.reset();
    }
    return browser.tab.get();
  }

  static void closeTab(Browser& browser) {
    if (browser.tab) std::exchange(browser.tab, nullptr)->conversation.onClose();
  }

  /// As in a crash, nobody says goodbye.
  void restartServer() {
    for (Browser& browser : browsers_) browser.tab.reset();
    server_.reset();
    server_ = std::make_unique<Server>(folder_ / "games.db");
  }

  json::object ask(Tab& tab, const json::object& request) {
    const RoomRecord before = stored();
    json::object reply = tab.ask(request);
    EXPECT_NE(reply["reason"], "storage") << request;
    EXPECT_NE(reply["reason"], "bad-request") << request;
    if (reply["type"] == "refused") {
      EXPECT_EQ(stored(), before) << request;
    }
    return reply;
  }

  void playForWhoeverIsToMove() {
    std::exchange(server_->bots.answer, [] {})();
    for (const Browser& browser : browsers_) {
      if (!browser.tab) continue;
      json::object state = browser.tab->state;
      if (state["toMove"].is_null()) return;
      if (state["seats"].at(state["toMove"].as_int64()).at("isYours") == false) continue;
      const auto& [mark, cells] = *state["board"].at("playable").as_object().begin();
      ask(*browser.tab, {{"type", "move"},
                         {"version", state["version"]},
                         {"mark", mark},
                         {"cell", oneOf(cells.as_array())}});
      return;
    }
  }

  /// Each request takes the keys that it needs.
  void sendRandomRequest(Tab& tab, const Browser& browser) {
    json::object state = tab.state;
    json::object request{
        {"type", oneOf({"jump", "resume", "restart", "opponent", "open-game", "put-back", "invite",
                        "take-seat", "take-seat", "reopen-seat", "resign", "rematch", "other-game",
                        "take-back", "accept", "accept", "decline"})},
        {"version", state["version"]},
        {"ply", below(std::ssize(state["moves"].as_array()) + 2)},
        {"game", below(state["gameCount"].as_int64() + 2)},
        {"variant", oneOf({"classic", "classic", "misere", "three-mens-morris"})},
        {"opponent", below(2) == 0 ? state["setup"].at("opponent") : json::value("hard")},
        {"hostSeat", below(2)},
        {"offer", state["offer"].is_null() ? json::value(0) : state["offer"].at("number")}};
    if (request["type"] == "opponent") request["opponent"] = oneOf({"same-device", "easy"});
    if (!latestKey_.is_null()) request["seatKey"] = latestKey_;

    json::object reply = ask(tab, request);
    if (reply.contains("seatKey")) latestKey_ = reply["seatKey"];
    if (request["type"] == "take-seat" && reply["type"] == "accepted") {
      model.noteSeatTaken(browser.token.text, tab.state, request.contains("seatKey"));
    }
  }

  const std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("rooms-" + std::to_string(std::random_device{}()));
  std::mt19937 random_{static_cast<unsigned>(GetParam().seed)};
  std::unique_ptr<Server> server_;
  std::vector<Browser> browsers_;
  std::string room_;
  json::value latestKey_;
};

TEST_P(RandomRequestsTest, ARoomKeepsItsPlayersItsFinishedGamesAndItsScore) {
  for (int step = 0; step < 1'500 && !HasFailure(); ++step) {
    takeRandomStep();
    if (step % 10 == 0) checkRules();
  }

  EXPECT_GT(model.finishedCount(), 3);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomRequestsTest,
                         testing::Values(Trial{1, "same-device"}, Trial{2, "easy"},
                                         Trial{3, "invited"}, Trial{4, "invited"}),
                         [](const auto& test) { return std::to_string(test.param.seed); });

}  // namespace
}  // namespace tictactoe::online
