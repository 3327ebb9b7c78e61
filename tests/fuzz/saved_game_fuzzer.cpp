// Any bytes must give an `InputError`, or a game that survives being saved and opened again.

#include <cstdlib>
#include <sstream>

#include "helpers/games.h"
#include "storage/saved_game.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace tictactoe;
  const auto savedAgain = [](const std::string& text) {
    std::stringbuf bytes(text);
    const auto [setup, game] = readSavedGame(bytes, standardFactory());
    return writeSavedGame(setup, game);
  };
  std::string once;
  try {
    once = savedAgain({data, size});
  } catch (const InputError&) {
    return 0;
  }
  if (savedAgain(once) != once) std::abort();
  return 0;
}
