#include "storage/sqlite_room_store.h"

#include <gmock/gmock.h>

#include <fstream>
#include <random>

namespace tictactoe::online {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string contentsOf(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator(file), {}};
}

struct SqliteRoomStoreTest : testing::Test {
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("rooms-" + std::to_string(std::random_device{}()));
  const std::filesystem::path file = folder / "games.db";
  const Catalogue catalogue = Catalogue::standard();
  RoomRecord record{
      .id = {"room"},
      .version = 7,
      .opponent = Opponent::Invited,
      .host = {.token = {"host-token"}, .name = "Zoë"},
      .guest = {.token = {"guest-token"}, .name = "guest"},
      .hasHadAMove = true,
      .games = {{.leftAt = 3, .isCarriedOver = true},
                {.setup = {"wild", {.rows = 4, .cols = 5, .winLength = 3}, Seat::Second},
                 .moves = {{Cell{4}, Mark::O}, {Cell{19}, Mark::X}},
                 .cursor = 1,
                 .resigned = Seat::First}},
      .gameNumber = 2,
      .offer = {.number = 5,
                .kind = Offer::Kind::OtherGame,
                .maker = Role::Guest,
                .status = Offer::Status::Declined,
                .variant = "gravity",
                .settings = {.rows = 6, .cols = 7, .winLength = 4}}};

  static std::vector<std::string> idsIn(const std::vector<RoomListing>& listings) {
    std::vector<std::string> ids;
    ids.reserve(listings.size());
    for (const RoomListing& listing : listings) ids.push_back(listing.id.text);
    return ids;
  }

  void SetUp() override { std::filesystem::create_directory(folder); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  void runSql(const std::string& sql) const {
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
  }

  void expectRefusedAndUntouched(const std::string& cause) const {
    const std::string before = contentsOf(file);
    EXPECT_THAT([&] { const SqliteRoomStore store(file, catalogue); },
                ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
    EXPECT_EQ(contentsOf(file), before);
  }
};

TEST_F(SqliteRoomStoreTest, ARecordComesBackWholeInTheNextRun) {
  record.guest.key = {"key"};
  record.offer.hostSeat = Seat::Second;
  record.game().setup.settings.options = {{"pairs", 4}};
  SqliteRoomStore(file, catalogue).save(record);

  EXPECT_EQ(SqliteRoomStore(file, catalogue).load(record.id), record);
}

TEST_F(SqliteRoomStoreTest, AnUpdateWritesWhatDiffers) {
  SqliteRoomStore store(file, catalogue);
  const RoomRecord before{.id = record.id};
  store.save(before);

  store.update(record, before);

  EXPECT_EQ(store.load(record.id), record);
}

TEST_F(SqliteRoomStoreTest, ADeletedRoomTakesItsGamesAlongAndItsNextUpdateWritesItWhole) {
  SqliteRoomStore store(file, catalogue);
  store.save(record);
  runSql("DELETE FROM rooms");
  EXPECT_EQ(SQLite::Database(file.string()).execAndGet("SELECT count(*) FROM games").getInt(), 0);

  store.update(record, record);

  EXPECT_EQ(store.load(record.id), record);
}

TEST_F(SqliteRoomStoreTest, NamesAndIdsStayText) {
  SqliteRoomStore store(file, catalogue);
  record.host.name = "'); DROP TABLE rooms; --";
  record.guest.name = std::string("a\0b", 3);

  store.save(record);

  EXPECT_EQ(store.load(record.id), record);
  EXPECT_EQ(store.load({"' OR '1' = '1"}), std::nullopt);
}

TEST_F(SqliteRoomStoreTest, ItOpensSchema1WithItsOfferOfARematch) {
  runSql(contentsOf(TESTS_FOLDER "/schema_1.sql"));
  RoomRecord expected{.id = record.id,
                      .version = record.version,
                      .opponent = Opponent::Invited,
                      .host = record.host,
                      .guest = record.guest,
                      .hasHadAMove = true,
                      .games = {record.game()},
                      .offer = {.number = 1, .maker = Role::Guest, .status = Offer::Status::Open}};
  expected.game().resigned.reset();

  EXPECT_EQ(SqliteRoomStore(file, catalogue).load(record.id), expected);
  EXPECT_EQ(SqliteRoomStore(file, catalogue).load(record.id), expected) << "in the next run";
}

TEST_F(SqliteRoomStoreTest, AMigrationThatFailsHalfWayChangesNothing) {
  runSql(contentsOf(TESTS_FOLDER "/schema_1.sql") + "CREATE INDEX untouched_rooms ON rooms (id)");

  expectRefusedAndUntouched("already exists");
}

TEST_F(SqliteRoomStoreTest, ItOpensSchema2WithAGameForEachWin) {
  runSql(contentsOf(TESTS_FOLDER "/schema_2.sql"));

  const RoomRecord opened = SqliteRoomStore(file, catalogue).load(record.id).value_or(RoomRecord{});

  EXPECT_EQ(opened.gameNumber, 2 + 3 + 1);
  EXPECT_EQ(opened.game(), record.game());
  EXPECT_EQ(opened.guest, record.guest);
  EXPECT_EQ(opened.offer, record.offer);
}

TEST_F(SqliteRoomStoreTest, OnlyOldUntouchedRoomsAreDeleted) {
  SqliteRoomStore store(file, catalogue);
  store.save({.id = {"old"}});
  store.save({.id = {"old, but open"}});
  store.save({.id = {"old, but played"}, .version = 1});
  runSql("UPDATE rooms SET saved_at = datetime('now', '-25 hours')");
  store.save({.id = {"new"}});

  store.deleteOldRooms(std::nullopt, {{"old, but open"}});

  EXPECT_EQ(store.load({"old"}), std::nullopt);
  for (const std::string kept : {"old, but open", "old, but played", "new"}) {
    EXPECT_NE(store.load({kept}), std::nullopt) << kept;
  }
}

TEST_F(SqliteRoomStoreTest, PlayedRoomsAreDeletedOnlyOnRequest) {
  SqliteRoomStore store(file, catalogue);
  store.save({.id = {"old"}, .version = 1});
  runSql("UPDATE rooms SET saved_at = datetime('now', '-31 days')");
  store.save({.id = {"new"}, .version = 1});

  store.deleteOldRooms(std::chrono::days(30), {});

  EXPECT_EQ(store.load({"old"}), std::nullopt);
  EXPECT_NE(store.load({"new"}), std::nullopt);
}

TEST_F(SqliteRoomStoreTest, APlayersRoomsAreListedLatestFirstInPages) {
  SqliteRoomStore store(file, catalogue);
  const Person me = record.guest;
  store.save({.id = {"old"}, .version = 1, .opponent = Opponent::Easy, .host = me});
  runSql("UPDATE rooms SET saved_at = '2020-01-31 12:00:00'");
  store.save(record);
  store.save({.id = {"untouched"}, .host = me});
  store.save({.id = {"somebody else's"}, .version = 1, .host = record.host});

  const std::vector<RoomListing> all = store.list({.player = me.token});

  ASSERT_THAT(idsIn(all), ElementsAre("room", "old"));
  EXPECT_EQ(all[1].playedAt, "2020-01-31T12:00:00Z");
  EXPECT_THAT(idsIn(store.list({.player = me.token, .most = 1})), ElementsAre("room"));
  EXPECT_THAT(idsIn(store.list({.player = me.token, .before = all[0].bookmark})),
              ElementsAre("old"));
  EXPECT_THAT(idsIn(store.list({.player = me.token, .opponent = Opponent::Easy})),
              ElementsAre("old"));
}

TEST_F(SqliteRoomStoreTest, ASyncWaitsOnlyAfterAWrite) {
  SqliteRoomStore store(file, catalogue);
  store.save(record);

  EXPECT_TRUE(store.sync());
  std::ignore = store.load(record.id);
  EXPECT_FALSE(store.sync());
}

TEST_F(SqliteRoomStoreTest, ANewerSchemaIsRefused) {
  SqliteRoomStore(file, catalogue).save(record);
  runSql("PRAGMA user_version = 5");

  expectRefusedAndUntouched("newer release");
}

TEST_F(SqliteRoomStoreTest, AnotherProgramsDatabaseIsRefused) {
  runSql("CREATE TABLE recipes (name); PRAGMA user_version = 1");

  expectRefusedAndUntouched("another program");
}

TEST_F(SqliteRoomStoreTest, AFileThatIsNoDatabaseIsRefused) {
  std::ofstream(file) << "Notes that somebody wants to keep.\n";

  expectRefusedAndUntouched("not a database");
}

TEST_F(SqliteRoomStoreTest, AFileThatWasCutShortIsRefused) {
  SqliteRoomStore(file, catalogue)
      .save({.id = {"untouched"}});  // So that every page holds something.
  std::filesystem::resize_file(file, std::filesystem::file_size(file) - 1'000);

  expectRefusedAndUntouched("damaged");
}

TEST_F(SqliteRoomStoreTest, APathThatCannotBeWrittenIsRefusedWithItsCause) {
  EXPECT_THAT([&] { const SqliteRoomStore store(folder, catalogue); },
              ThrowsMessage<std::runtime_error>(HasSubstr("Is a directory")));
  EXPECT_THAT([&] { const SqliteRoomStore store(folder / "missing" / "games.db", catalogue); },
              ThrowsMessage<std::runtime_error>(HasSubstr("No such file or directory")));
}

TEST_F(SqliteRoomStoreTest, ASecondServerIsRefused) {
  const SqliteRoomStore first(file, catalogue);

  expectRefusedAndUntouched("another server");
}

TEST_F(SqliteRoomStoreTest, ASecondServerIsRefusedThroughASymbolicLinkToo) {
  std::filesystem::create_symlink(file, folder / "link.db");
  const SqliteRoomStore first(folder / "link.db", catalogue);

  expectRefusedAndUntouched("another server");
}

TEST_F(SqliteRoomStoreTest, ASaveThatCannotBeWrittenThrows) {
  SqliteRoomStore store(file, catalogue);
  SQLite::Database otherWriter(file.string(), SQLite::OPEN_READWRITE);
  otherWriter.exec("BEGIN IMMEDIATE");

  EXPECT_THROW(store.save(record), std::runtime_error);
}

TEST_F(SqliteRoomStoreTest, AfterAnotherWriterHasLeftAllGoesOn) {
  SqliteRoomStore store(file, catalogue);
  store.save(record);
  store.save({.id = {"other"}});
  RoomRecord changed = record;
  changed.playOnFrom(0);
  SQLite::Database otherWriter(file.string(), SQLite::OPEN_READWRITE);
  otherWriter.exec("BEGIN IMMEDIATE; DELETE FROM rooms WHERE id = 'other'");
  EXPECT_THROW(store.update(changed, record), std::runtime_error);
  EXPECT_EQ(store.load(record.id), record);
  otherWriter.exec("COMMIT");

  store.update(changed, record);
  store.save({.id = {"new"}});

  EXPECT_EQ(store.load(record.id), changed);
}

TEST_F(SqliteRoomStoreTest, ADamagedRowThrows) {
  SqliteRoomStore store(file, catalogue);
  for (const std::string damage :
       {"UPDATE games SET moves = '[[4,'", "UPDATE games SET moves = '[[4]]'",
        "UPDATE games SET moves = 'null'", "UPDATE rooms SET opponent = 'nobody'",
        "UPDATE rooms SET offer = '{}'", "DELETE FROM games"}) {
    store.save(record);
    runSql(damage);

    EXPECT_ANY_THROW(std::ignore = store.load(record.id)) << damage;
  }
}

}  // namespace
}  // namespace tictactoe::online
