#include "protocol/conversation.h"

#include <spdlog/sinks/ostream_sink.h>

#include <sstream>

#include "json_support.h"
#include "mocks.h"
#include "protocol/offered_variants.h"

namespace tictactoe::online {
namespace {

using testing::HasSubstr;

struct RecordingChannel : Channel {
  std::vector<json::object> sent;
  std::string whyEnded;
  void send(std::string message) override { sent.push_back(json::parse(message).as_object()); }
  void end(const char* reason) override { whyEnded = reason; }
};

struct ConversationTest : RoomFixture {
  const Catalogue offered = offeredVariants(catalogue);
  Lobby lobby{offered, store, bots};
  std::ostringstream logText;
  spdlog::logger log{"test", std::make_shared<spdlog::sinks::ostream_sink_st>(logText)};
  RecordingChannel channel;
  const Services services{lobby, store, offered, log};
  Conversation conversation{channel, {}, services};
  const json::object joinAsHost{{"type", "join"}, {"token", host.text}};
  const json::object centre{{"type", "move"}, {"version", 0}, {"cell", 4}, {"mark", "X"}};

  json::object ask(const json::object& request) {
    conversation.onMessage(json::serialize(request));
    return channel.sent.back();
  }

  [[nodiscard]] std::string joinToWatch() const {
    return json::serialize(json::object{{"type", "join"},
                                        {"token", stranger.text},
                                        {"room", channel.sent[0].at("room")},
                                        {"watch", true}});
  }
};

TEST_F(ConversationTest, TheNewStateComesBeforeTheReply) {
  ask(joinAsHost);
  channel.sent.clear();

  ask(centre);

  ASSERT_EQ(channel.sent.size(), 2);
  EXPECT_EQ(channel.sent[0]["board"].at("marks"), "....X....");
  EXPECT_EQ(channel.sent[1], R"({"type": "accepted"})"_json);
}

TEST_F(ConversationTest, ARefusalHasAReasonAndAMessage) {
  ask(joinAsHost);
  ask(centre);

  EXPECT_EQ(ask(centre),
            (json::object{{"type", "refused"}, {"reason", "stale"}, {"message", kStale.message}}));
}

TEST_F(ConversationTest, ARefusedMoveGetsTheVariantsOwnSentence) {
  ask(joinAsHost);
  ask({{"type", "restart"}, {"variant", "ultimate"}, {"opponent", "same-device"}, {"hostSeat", 0}});
  ask({{"type", "move"}, {"version", 1}, {"cell", 40}, {"mark", "X"}});

  json::object reply = ask({{"type", "move"}, {"version", 2}, {"cell", 0}, {"mark", "O"}});

  EXPECT_EQ(reply["reason"], "not-allowed");
  EXPECT_THAT(textIn(reply["message"]), HasSubstr("centre"));
}

TEST_F(ConversationTest, TheOpponentMayChangeUntilTheFirstMove) {
  const json::object easy{{"type", "opponent"}, {"opponent", "easy"}, {"hostSeat", 0}};
  const json::object hard{{"type", "opponent"}, {"opponent", "hard"}, {"hostSeat", 0}};
  ask(joinAsHost);
  ASSERT_EQ(ask(easy)["type"], "accepted");
  ask({{"type", "move"}, {"version", 1}, {"cell", 4}, {"mark", "X"}});

  EXPECT_EQ(ask(hard)["reason"], "players-fixed");
  EXPECT_EQ(ask({{"type", "invite"}})["reason"], "players-fixed");
}

TEST_F(ConversationTest, AVariantOfOneSizeTakesThatSizeAndNoOther) {
  ask(joinAsHost);
  json::object restart{{"type", "restart"},  {"variant", "ultimate"},
                       {"opponent", "easy"}, {"hostSeat", 0},
                       {"rows", 9},          {"cols", 9},
                       {"winLength", 3}};

  EXPECT_EQ(ask(restart)["type"], "accepted");
  restart["rows"] = 6;
  EXPECT_EQ(ask(restart)["reason"], "bad-request");
}

TEST_F(ConversationTest, AGameIsViewedAtAnyMoveWithoutAChange) {
  ask(joinAsHost);
  ask(centre);
  EXPECT_CALL(store, update).Times(0);

  json::object reply = ask({{"type", "view-game"}, {"game", 1}, {"ply", 0}});

  EXPECT_EQ(reply["state"].at("board").at("marks"), ".........");
  EXPECT_EQ(reply["state"].at("moves").as_array().size(), 1);
  EXPECT_EQ(ask({{"type", "view-game"}, {"game", 1}, {"ply", 2}})["reason"], "no-such-move");
  EXPECT_EQ(ask({{"type", "view-game"}, {"game", 2}})["reason"], "no-such-game");
}

TEST_F(ConversationTest, TheCookieServesForAJoinThatNamesNoToken) {
  Conversation fromBrowser(channel, guest, services);
  EXPECT_CALL(store, save(testing::Field(&RoomRecord::host, Person{.token = guest})));

  fromBrowser.onMessage(R"({"type": "join"})");

  EXPECT_TRUE(fromBrowser.hasJoined());
}

TEST_F(ConversationTest, ARoomThatIsPlayedAloneHasNoWatchers) {
  ask(joinAsHost);
  RecordingChannel watcher;

  Conversation(watcher, {}, services).onMessage(joinToWatch());

  ASSERT_EQ(watcher.sent.size(), 1);
  EXPECT_EQ(watcher.sent[0]["reason"], "no-such-room");
}

TEST_F(ConversationTest, ACancelledInvitationEndsItsOtherConnections) {
  ask(joinAsHost);
  ask({{"type", "invite"}});
  RecordingChannel watcher;
  Conversation watching(watcher, {}, services);
  watching.onMessage(joinToWatch());

  EXPECT_EQ(ask({{"type", "cancel-invitation"}})["type"], "accepted");

  EXPECT_EQ(watcher.whyEnded, "The invitation was cancelled.");
  EXPECT_EQ(ask(centre)["reason"], "no-such-room");
}

/// It cannot send a state after its first.
struct BrokenChannel : RecordingChannel {
  void send(std::string message) override {
    if (sent.size() >= 2) throw std::runtime_error("out of memory");
    RecordingChannel::send(std::move(message));
  }
};

TEST_F(ConversationTest, AClientThatCannotBeToldIsCutOffAndTheOthersGoOn) {
  ask(joinAsHost);
  ask({{"type", "invite"}});
  BrokenChannel broken;
  RecordingChannel later;
  Conversation first(broken, {}, services);
  Conversation second(later, {}, services);
  first.onMessage(joinToWatch());
  second.onMessage(joinToWatch());

  EXPECT_EQ(ask({{"type", "rename"}, {"name", "Zoë"}})["type"], "accepted");

  EXPECT_THAT(broken.whyEnded, HasSubstr("could not show"));
  EXPECT_EQ(later.sent.back()["seats"].at(0).at("name"), "Zoë");
}

TEST_F(ConversationTest, ADamagedRoomIsLeftOutOfTheListAndLogged) {
  EXPECT_CALL(store, list)
      .WillOnce(testing::Return(
          std::vector<RoomListing>{{{"bad"}, "", ""}, {{"room"}, "2030-01-31T12:00:00Z", ""}}));
  EXPECT_CALL(store, load)
      .WillOnce(testing::Throw(std::runtime_error("no moves")))
      .WillOnce(testing::Return(recordOf(Opponent::Invited, winForX())));

  json::object reply = ask({{"type", "list-rooms"}, {"token", guest.text}});

  EXPECT_EQ(reply["rooms"], R"([{
    "room": "room", "friendsName": "", "hasFreeSeat": false, "yourSeat": 1,
    "setup": {"variant": "classic", "rows": 3, "cols": 3, "winLength": 3,
              "opponent": "invited", "hostSeat": 0},
    "wins": [1, 0], "draws": 0, "turns": 5, "toMove": null, "winner": 0,
    "playedAt": "2030-01-31T12:00:00Z"}])"_json);
  EXPECT_THAT(logText.str(), HasSubstr("no moves"));
}

TEST_F(ConversationTest, AJoinComesFirstAndOnce) {
  EXPECT_EQ(ask(centre)["reason"], "bad-request");
  EXPECT_EQ(ask(joinAsHost)["type"], "accepted");
  EXPECT_EQ(ask(joinAsHost)["reason"], "bad-request");
}

TEST_F(ConversationTest, ATokenThatCouldBeGuessedIsRefused) {
  EXPECT_EQ(ask({{"type", "join"}, {"token", ""}})["message"],
            "token must be text of 32 to 60 bytes");
}

TEST_F(ConversationTest, AnEndedConversationHearsNothing) {
  ask(joinAsHost);
  ask({{"type", "invite"}});
  RecordingChannel watcher;
  Conversation watching(watcher, {}, services);
  watching.onMessage(joinToWatch());
  watching.onClose();
  ASSERT_EQ(watcher.sent.size(), 2);

  ask({{"type", "rename"}, {"name", "Zoë"}});

  EXPECT_EQ(watcher.sent.size(), 2);
}

TEST_F(ConversationTest, APingIsAcceptedAndChangesNothing) {
  ask(joinAsHost);
  channel.sent.clear();
  EXPECT_CALL(store, update).Times(0);

  ask({{"type", "ping"}});

  EXPECT_THAT(channel.sent, testing::ElementsAre(R"({"type": "accepted"})"_json));
}

TEST_F(ConversationTest, APingIsNoJoin) {
  EXPECT_EQ(ask({{"type", "ping"}})["type"], "accepted");
  EXPECT_FALSE(conversation.hasJoined());
}

TEST_F(ConversationTest, AFailedStoreIsRefusedAndLoggedWithoutTheToken) {
  ask(joinAsHost);
  EXPECT_CALL(store, update).WillOnce(testing::Throw(std::runtime_error("disk full")));

  EXPECT_EQ(ask(centre)["reason"], "storage");
  EXPECT_THAT(logText.str(), AllOf(HasSubstr("disk full"), Not(HasSubstr(host.text))));
}

struct BadMessage {
  std::string name;
  std::string text;
  std::string cause;
};

struct BadMessageTest : ConversationTest, testing::WithParamInterface<BadMessage> {};

TEST_P(BadMessageTest, IsRefusedWithItsCause) {
  ask(joinAsHost);
  channel.sent.clear();
  EXPECT_CALL(store, update).Times(0);

  conversation.onMessage(GetParam().text);

  ASSERT_EQ(channel.sent.size(), 1);
  EXPECT_EQ(channel.sent[0]["reason"], "bad-request");
  EXPECT_THAT(textIn(channel.sent[0]["message"]), HasSubstr(GetParam().cause));
}

std::string moveWith(const std::string& fields) {
  return R"({"type": "move", "version": 0, )" + fields + "}";
}

std::string restartWith(const json::object& fields) {
  json::object request{
      {"type", "restart"}, {"variant", "classic"}, {"opponent", "easy"}, {"hostSeat", 0}};
  for (const auto& [key, value] : fields) request[key] = value;
  return json::serialize(request);
}

INSTANTIATE_TEST_SUITE_P(
    , BadMessageTest,
    testing::ValuesIn(std::vector<BadMessage>{
        {"Empty", "", "JSON object"},
        {"NotUtf8", "{\"type\": \"\xff\"}", "JSON object"},
        {"List", "[1]", "JSON object"},
        {"DeeplyNested", std::string(1'000, '['), "JSON object"},
        {"NoType", "{}", "type is missing"},
        {"UnknownType", R"({"type": "win"})", "unknown type"},
        {"NoVersion", R"({"type": "move", "cell": 4, "mark": "X"})", "version"},
        {"CellAsText", moveWith(R"("cell": "4", "mark": "X")"), "cell"},
        {"CellWithAFraction", moveWith(R"("cell": 4.5, "mark": "X")"), "cell"},
        {"NegativeCell", moveWith(R"("cell": -1, "mark": "X")"), "cell"},
        {"CellThatWouldWrapTo4", moveWith(R"("cell": 4294967300, "mark": "X")"), "cell"},
        {"LongMark", moveWith(R"("cell": 4, "mark": "XO")"), "mark"},
        {"LongName", R"({"type": "rename", "name": ")" + std::string(61, 'n') + "\"}", "name"},
        {"LayeredVariant", restartWith({{"variant", "cube"}}), "unknown variant"},
        {"HugeBoard", restartWith({{"rows", 1'000}, {"cols", 1'000}}), "from 3 to 19"},
        {"RowsWithoutCols", restartWith({{"rows", 4}}), "cols"},
        {"WinLongerThanTheBoard", restartWith({{"winLength", 4}}), "winLength must be 3"},
        {"WinLengthOfTwo", restartWith({{"winLength", 2}}), "winLength"},
        {"AnswerWithoutItsOffer", R"({"type": "accept"})", "offer is missing"},
        {"OtherGameThatCannotBePlayed",
         R"({"type": "other-game", "variant": "classic", "winLength": 4})", "winLength"},
        {"ThirdSeat", restartWith({{"hostSeat", 2}}), "hostSeat"},
        {"UnknownOpponent", restartWith({{"opponent", "nobody"}}), "opponent"}}),
    [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace tictactoe::online
