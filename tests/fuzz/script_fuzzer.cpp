// Any bytes must give commands or an `InputError`. The first byte picks the variant.

#include <array>
#include <cstdint>
#include <sstream>

#include "helpers/games.h"
#include "platform/text_input.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace tictactoe;
  constexpr std::array kVariants{"classic", "gravity", "cube", "wild", "numerical"};
  const std::string input(data, size);
  if (input.empty()) return 0;

  PreparedGame prepared =
      gameOf(kVariants[static_cast<unsigned char>(input.front()) % kVariants.size()]);
  std::stringbuf bytes(input.substr(1));
  try {
    readScript(*TextInput(bytes).rdbuf(), notationFor(prepared).dialect(),
               [&](const Command& command) { std::ignore = applyCommand(command, prepared.game); });
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
