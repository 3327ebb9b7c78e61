#pragma once

#include <gmock/gmock.h>

#include "rooms/room.h"

namespace tictactoe::online {

class MockRoomStore : public RoomStore {
 public:
  MOCK_METHOD(void, save, (const RoomRecord&), (override));
  MOCK_METHOD(void, update, (const RoomRecord&, const RoomRecord&), (override));
  MOCK_METHOD(std::optional<RoomRecord>, load, (const RoomId&), (const, override));
  MOCK_METHOD(void, remove, (const RoomId&), (override));
  MOCK_METHOD(std::vector<RoomListing>, list, (const RoomFilter&), (const, override));
};

class MockBotRunner : public BotRunner {
 public:
  MOCK_METHOD(void, think, (BotLevel, const Position&, std::stop_token, OnAnswer),
              (noexcept, override));
};

class MockRoomClient : public RoomClient {
 public:
  MOCK_METHOD(void, onChange, (const Room&), (noexcept, override));
  MOCK_METHOD(void, onCancelled, (), (noexcept, override));
};

/// What every test of a room needs.
struct RoomFixture : testing::Test {
  const Token host{std::string(32, 'h')};
  const Token guest{std::string(32, 'g')};
  const Token stranger{std::string(32, 's')};
  const Catalogue catalogue = Catalogue::standard();
  testing::NiceMock<MockRoomStore> store;
  testing::NiceMock<MockBotRunner> bots;

  [[nodiscard]] RoomRecord recordOf(Opponent opponent, const std::vector<Move>& moves = {}) const {
    RoomRecord record{.id = {"room"},
                      .opponent = opponent,
                      .host = {.token = host},
                      .hasHadAMove = !moves.empty(),
                      .games = {gameOf(moves)}};
    if (opponent == Opponent::Invited) record.guest.token = guest;
    return record;
  }

  [[nodiscard]] RoomRecord waitingInvitation() const {
    RoomRecord record = recordOf(Opponent::Invited);
    record.guest = {};
    return record;
  }

  static GameRecord gameOf(const std::vector<Move>& moves) {
    return {.moves = moves, .cursor = static_cast<int>(moves.size())};
  }

  static Move x(int cell) { return {Cell{cell}, Mark::X}; }
  static Move o(int cell) { return {Cell{cell}, Mark::O}; }
  static std::vector<Move> winForX() { return {x(0), o(3), x(1), o(4), x(2)}; }
};

}  // namespace tictactoe::online
