#pragma once

#include <gmock/gmock.h>

#include "storage/game_store.h"

namespace tictactoe {

class MockGameStore : public GameStore {
 public:
  MOCK_METHOD(void, save, (const std::filesystem::path&, const GameSetup&, const Game&),
              (override));
  MOCK_METHOD(PreparedGame, load, (const std::filesystem::path&), (const, override));
  MOCK_METHOD(bool, exists, (const std::filesystem::path&), (const, override));
};

}  // namespace tictactoe
