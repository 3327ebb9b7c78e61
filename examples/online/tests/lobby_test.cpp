#include "rooms/lobby.h"

#include "mocks.h"

namespace tictactoe::online {
namespace {

using testing::Return;

struct LobbyTest : RoomFixture {
  Lobby lobby{catalogue, store, bots, /*maxRooms=*/2};

  static std::shared_ptr<Room> roomIn(const Lobby::RoomOrRefusal& found) {
    return std::get<std::shared_ptr<Room>>(found);
  }
};

TEST_F(LobbyTest, ANewRoomIsStoredWithItsHost) {
  EXPECT_CALL(store, save(testing::Field(&RoomRecord::host, Person{.token = host})));

  lobby.create(host);
}

TEST_F(LobbyTest, EachRoomGetsItsOwnId) {
  const auto first = roomIn(lobby.create(host));
  const auto second = roomIn(lobby.create(host));

  EXPECT_NE(first->record().id, second->record().id);
}

TEST_F(LobbyTest, ARoomInUseIsSharedAndNotLoaded) {
  const auto room = roomIn(lobby.create(host));
  EXPECT_CALL(store, load).Times(0);

  EXPECT_EQ(roomIn(lobby.find(room->record().id, host)), room);
}

TEST_F(LobbyTest, AnIdleRoomLeavesMemoryAndComesBackFromTheStore) {
  const RoomRecord record = recordOf(Opponent::Invited, {x(4)});
  EXPECT_CALL(store, load(record.id)).Times(2).WillRepeatedly(Return(record));

  const std::weak_ptr<Room> idle = roomIn(lobby.find(record.id, host));

  EXPECT_TRUE(idle.expired());
  EXPECT_EQ(roomIn(lobby.find(record.id, host))->record(), record);
}

TEST_F(LobbyTest, AnUnknownIdIsRefused) {
  EXPECT_EQ(std::get<Answer>(lobby.find({"nowhere"}, host)), kNoSuchRoom);
}

TEST_F(LobbyTest, ADamagedRoomIsNotTheCallersFault) {
  RoomRecord record = recordOf(Opponent::SameDevice);
  record.game().setup.variant = "nothing";
  EXPECT_CALL(store, load).WillOnce(Return(record));

  EXPECT_THROW(lobby.find(record.id, host), std::runtime_error);
}

TEST_F(LobbyTest, AFullLobbyRefusesNewAndUntouchedRooms) {
  const auto first = roomIn(lobby.create(host));
  const auto second = roomIn(lobby.create(host));
  EXPECT_CALL(store, save).Times(0);
  EXPECT_CALL(store, load).WillOnce(Return(recordOf(Opponent::SameDevice)));

  EXPECT_EQ(std::get<Answer>(lobby.create(host)), kServerFull);
  EXPECT_EQ(std::get<Answer>(lobby.find({"untouched"}, host)), kServerFull);
  EXPECT_EQ(roomIn(lobby.find(first->record().id, host)), first);
}

TEST_F(LobbyTest, AFullLobbyStillOpensARealGame) {
  const auto first = roomIn(lobby.create(host));
  const auto second = roomIn(lobby.create(host));
  RoomRecord realGame = recordOf(Opponent::SameDevice, {x(4)});
  realGame.version = 1;
  EXPECT_CALL(store, load).WillOnce(Return(realGame));

  EXPECT_EQ(roomIn(lobby.find(realGame.id, host))->record(), realGame);
}

TEST_F(LobbyTest, OnlyTheRoomsThatSomebodyHoldsAreOpen) {
  lobby.create(host);
  const auto open = roomIn(lobby.create(host));

  EXPECT_EQ(lobby.openRooms(), std::vector{open->record().id});
}

TEST_F(LobbyTest, ARoomWithNoInvitedSeatIsOnlyItsOwners) {
  const auto inMemory = roomIn(lobby.create(host));
  EXPECT_CALL(store, load).WillOnce(Return(recordOf(Opponent::Easy, {x(4)})));
  EXPECT_CALL(bots, think).Times(0);

  EXPECT_EQ(std::get<Answer>(lobby.find(inMemory->record().id, stranger)), kNoSuchRoom);
  EXPECT_EQ(std::get<Answer>(lobby.find({"stored"}, stranger)), kNoSuchRoom);
}

TEST_F(LobbyTest, IdleRoomsDoNotCountTowardsTheLimit) {
  lobby.create(host);
  lobby.create(host);

  EXPECT_FALSE(std::holds_alternative<Answer>(lobby.create(host)));
}

}  // namespace
}  // namespace tictactoe::online
