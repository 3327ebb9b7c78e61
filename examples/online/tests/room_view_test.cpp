#include "protocol/room_view.h"

#include "json_support.h"
#include "mocks.h"
#include "protocol/lists.h"

namespace tictactoe::online {
namespace {

struct RoomViewTest : RoomFixture {
  json::object viewFor(const Token& token, const RoomRecord& record) {
    return viewOf(Room(record, catalogue, store, bots), record.roleOf(token), catalogue);
  }

  json::object guestsViewOf(const std::string& variant, const std::vector<Move>& moves = {}) {
    RoomRecord record = recordOf(Opponent::Invited, moves);
    record.game().setup.variant = variant;
    record.game().setup.settings = settingsFor(catalogue.find(variant));
    return viewFor(guest, record);
  }
};

TEST_F(RoomViewTest, APromptIsForTheMoverAlone) {
  EXPECT_EQ(guestsViewOf("connect6")["prompt"], "");
  EXPECT_EQ(guestsViewOf("connect6", {x(0)})["prompt"], "place two marks");
}

TEST_F(RoomViewTest, ItHasEveryKeyAndNoToken) {
  json::object view = guestsViewOf("classic", {x(4)});

  EXPECT_EQ(textIn(view["rules"]), rulesOf(catalogue.find("classic")));
  view.erase("rules");
  EXPECT_EQ(view, R"({
    "type": "state", "room": "room", "version": 0,
    "game": 1, "gameCount": 1, "earlierGame": null, "draws": 0,
    "setup": {"variant": "classic", "rows": 3, "cols": 3, "winLength": 3,
              "opponent": "invited", "hostSeat": 0},
    "seats": [{"label": "X", "name": "", "isYours": false, "isOpen": false, "isPresent": false,
               "marks": "X", "wins": 0, "points": null},
              {"label": "O", "name": "", "isYours": true, "isOpen": false, "isPresent": false,
               "marks": "O", "wins": 0, "points": null}],
    "offer": null, "offerEnd": null, "resigned": null, "hasComputerFailed": false,
    "board": {"marks": "....X....", "playable": {"O": [0, 1, 2, 3, 5, 6, 7, 8]}, "winning": [],
              "fading": [], "closedBy": {}, "subBoardSide": 0, "movesByColumn": false,
              "placed": [4], "chosen": [], "scored": [], "removed": {}, "owners": {"X": 0, "O": 1},
              "links": [], "strokes": []},
    "moves": [{"cell": 4, "mark": "X", "seat": 0}], "cursor": 1, "toMove": 1, "winner": null,
    "title": "Tic-Tac-Toe", "whyEnded": "", "goal": "3 in a row", "note": "", "prompt": "",
    "scoreName": "", "isNoteTheScore": false})"_json);
}

TEST_F(RoomViewTest, AWinNamesTheWinnerAndTheCells) {
  json::object view = guestsViewOf("classic", winForX());

  EXPECT_EQ(view["toMove"], nullptr);
  EXPECT_EQ(view["winner"], 0);
  EXPECT_EQ(view["board"].at("winning"), "[0, 1, 2]"_json);
  EXPECT_EQ(view["board"].at("strokes"), "[[0, 1], [1, 2]]"_json);
}

TEST_F(RoomViewTest, TheReasonForTheEndSpeaksToItsViewer) {
  RoomRecord record = recordOf(Opponent::Easy, winForX());
  EXPECT_EQ(viewFor(host, record)["whyEnded"], "you made 3 in a row.");

  record.game().setup.hostSeat = Seat::Second;
  EXPECT_EQ(viewFor(host, record)["whyEnded"], "the computer made 3 in a row.");
}

TEST_F(RoomViewTest, TheComputerIsAlwaysPresent) {
  json::object view = viewFor(stranger, recordOf(Opponent::Easy));

  EXPECT_EQ(view["seats"].at(0).at("isPresent"), false);
  EXPECT_EQ(view["seats"].at(1).at("isPresent"), true);
}

TEST_F(RoomViewTest, AResignationEndsTheGameAndSaysWhoseItWas) {
  RoomRecord record = recordOf(Opponent::Invited, {x(4)});
  record.game().resigned = Seat::First;

  json::object view = viewFor(guest, record);

  EXPECT_EQ(view["winner"], 1);
  EXPECT_EQ(view["toMove"], nullptr);
  EXPECT_EQ(view["board"].at("playable"), R"({"O": []})"_json);
  EXPECT_EQ(view["whyEnded"], "your friend resigned.");
  EXPECT_EQ(viewFor(host, record)["whyEnded"], "you resigned.");
  EXPECT_EQ(viewFor(stranger, record)["whyEnded"], "X resigned.");
}

TEST_F(RoomViewTest, AnOfferOfAnotherGameSaysWhich) {
  RoomRecord record = recordOf(Opponent::Invited);
  record.offer = {.number = 3,
                  .kind = Offer::Kind::OtherGame,
                  .maker = Role::Guest,
                  .status = Offer::Status::Open,
                  .variant = "gravity",
                  .settings = {.rows = 6, .cols = 7, .winLength = 4}};

  EXPECT_EQ(viewFor(host, record)["offer"], R"({
    "number": 3, "kind": "other-game", "seat": 1, "isDeclined": false, "isReplacement": false,
    "game": {"variant": "gravity", "rows": 6, "cols": 7, "winLength": 4}})"_json);
}

TEST_F(RoomViewTest, AStateDoesNotGrowWithTheGamesButTheListOfYourOwnDoes) {
  RoomRecord record = recordOf(Opponent::Easy, winForX());
  const std::size_t sizeWithOne = json::serialize(viewFor(host, record)).size();
  record.games.resize(RoomRecord::kMostGames, record.game());
  const Room room(record, catalogue, store, bots);

  EXPECT_LT(json::serialize(viewFor(host, record)).size(), sizeWithOne + 10);
  EXPECT_EQ(listOfGames(room, Role::Host).size(), RoomRecord::kMostGames);
  EXPECT_EQ(listOfGames(room, Role::Watcher).size(), 0);
}

TEST_F(RoomViewTest, ASlideShowsItsLinesAndBothItsEnds) {
  json::object view =
      guestsViewOf("three-mens-morris", {x(0), o(4), x(1), o(2), x(6), o(3), x(6), x(7)});

  EXPECT_EQ(view["board"].at("links").as_array().size(), 16);
  EXPECT_EQ(view["board"].at("removed"), R"({"X": [6]})"_json);
  EXPECT_EQ(view["board"].at("placed"), "[7]"_json);
}

TEST_F(RoomViewTest, AViewFromBeforeAResignationIsOfAGameInPlay) {
  RoomRecord record = recordOf(Opponent::Invited, {x(4), o(0)});
  record.game().resigned = Seat::First;
  const Room room(record, catalogue, store, bots);

  EXPECT_EQ(viewOfGame(room, 1, 1, Role::Host, catalogue)["toMove"], 1);
  EXPECT_EQ(viewOfGame(room, 1, 2, Role::Host, catalogue)["winner"], 1);
}

TEST_F(RoomViewTest, AVariantsPointsAreWithTheirSeats) {
  const Mark s{'S'};

  json::object view = guestsViewOf("sos", {{Cell{0}, s}, o(1), {Cell{2}, s}});

  EXPECT_EQ(view["seats"].at(0).at("points"), 1);
  EXPECT_EQ(view["seats"].at(1).at("points"), 0);
  EXPECT_EQ(view["seats"].at(1).at("marks"), "SO");
}

TEST_F(RoomViewTest, InMisereTheOtherSeatWins) {
  EXPECT_EQ(guestsViewOf("misere", winForX())["winner"], 1);
}

TEST_F(RoomViewTest, ASeatWithoutAMarkOfItsOwnHasANameOrANumber) {
  EXPECT_EQ(guestsViewOf("order-and-chaos")["seats"].at(1).at("label"), "Chaos");
  EXPECT_EQ(guestsViewOf("wild")["seats"].at(1).at("label"), "Player 2");
}

TEST_F(RoomViewTest, TheNextMarkToVanishIsFading) {
  json::object view = guestsViewOf("vanishing", {x(0), o(1), x(2), o(3), x(7), o(8)});

  EXPECT_THAT(view["board"].at("fading").as_array(), testing::Contains(0));
}

TEST_F(RoomViewTest, TheLineOfThreeSubBoardsJoinsTheirCentres) {
  const std::vector<int> cells{23, 80, 60, 2,  6,  20, 78, 73, 58, 21, 74, 62, 15, 45, 55,
                               13, 40, 30, 10, 41, 53, 71, 34, 3,  0,  11, 43, 32, 16, 50};
  std::vector<Move> moves;
  moves.reserve(cells.size());
  for (const int cell : cells) moves.push_back(moves.size() % 2 == 0 ? x(cell) : o(cell));

  EXPECT_EQ(guestsViewOf("ultimate", moves)["board"].at("strokes"), "[[10, 40], [40, 70]]"_json);
}

TEST_F(RoomViewTest, AWonSubBoardIsClosed) {
  json::object view = guestsViewOf("ultimate", {x(40), o(30), x(10), o(31), x(13), o(32)});

  EXPECT_EQ(view["board"].at("closedBy"), R"({"O": [30, 31, 32, 39, 40, 41, 48, 49, 50]})"_json);
}

}  // namespace
}  // namespace tictactoe::online
