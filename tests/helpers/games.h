#pragma once

#include <stdexcept>
#include <string>

#include "notation/apply_command.h"
#include "notation/notation.h"
#include "notation/script.h"
#include "storage/game_factory.h"
#include "tictactoe/core/line_scan_strategy.h"

namespace tictactoe {

inline const GameFactory& standardFactory() {
  static const Catalogue catalogue = Catalogue::standard();
  static const GameFactory factory(catalogue, {"human", "random", "easy", "medium", "hard"},
                                   [] { return std::make_unique<LineScanStrategy>(); });
  return factory;
}

inline Notation notationFor(const PreparedGame& prepared) {
  return {prepared.game.rules(), labelsOf(prepared.setup)};
}

/// The answer to the first refused command of `script`, or `Accepted`.
inline MoveResult tryScript(PreparedGame& prepared, const std::string& script) {
  for (const Command& command : parseScript(script, notationFor(prepared).dialect())) {
    if (const MoveResult result = applyCommand(command, prepared.game);
        result != MoveResult::Accepted) {
      return result;
    }
  }
  return MoveResult::Accepted;
}

inline void playScript(PreparedGame& prepared, const std::string& script) {
  if (tryScript(prepared, script) != MoveResult::Accepted) {
    throw std::logic_error("refused: " + script);
  }
}

inline PreparedGame gameOf(const std::string& variant, const std::string& script = "",
                           const Choices& choices = {}) {
  PreparedGame prepared =
      standardFactory().create(standardFactory().catalogue().find(variant), choices);
  playScript(prepared, script);
  return prepared;
}

inline std::shared_ptr<const Rules> rulesOf(const std::string& name, const Choices& choices = {}) {
  const Variant& variant = standardFactory().catalogue().find(name);
  return variant.makeRules(settingsFor(variant, choices));
}

inline Choices boardOf(int rows, int cols, int winLength, int seats = 2) {
  return {BoardSize{rows, cols}, winLength, seats};
}

inline std::string statusOf(const PreparedGame& prepared) {
  return notationFor(prepared).statusOf(prepared.game.outcome());
}

inline constexpr const char* kXWins = "0,0 1,0 0,1 1,1 0,2";
inline constexpr const char* kDrawnGame = "0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2";

}  // namespace tictactoe
