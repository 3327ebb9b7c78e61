#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "helpers/whole_board_scan.h"
#include "tictactoe/core/game.h"
#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/core/standard_rules.h"
#include "tictactoe/core/sum_array_strategy.h"

namespace tictactoe {
namespace {

constexpr int kLongestSide = 6;

int anyFrom(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

std::shared_ptr<const Rules> anyRules() {
  const int rows = anyFrom(2, kLongestSide);
  const int cols = anyFrom(2, kLongestSide);
  const int winLength = anyFrom(2, std::max(rows, cols));
  return std::make_shared<StandardRules>(Geometry::grid(rows, cols, winLength), anyFrom(2, 4));
}

struct RandomCommand {
  enum class Kind : std::uint8_t { Play, Undo, Redo, JumpToEnd, JumpToMiddle };

  Kind kind = Kind::Play;
  Coord coord{};
};

std::ostream& operator<<(std::ostream& out, const RandomCommand& command) {
  constexpr std::array kNames{"play", "undo", "redo", "jump to the end", "jump to the middle"};
  out << kNames[static_cast<std::size_t>(command.kind)];
  if (command.kind == RandomCommand::Kind::Play) {
    out << ' ' << command.coord.row << ',' << command.coord.col;
  }
  return out;
}

/// Most are moves. Some of those are off the board or on an occupied cell, and so are refused.
std::vector<RandomCommand> anyCommands() {
  using Kind = RandomCommand::Kind;
  const auto anyKind = rc::gen::weightedElement<Kind>({{49, Kind::Play},
                                                       {3, Kind::Undo},
                                                       {2, Kind::Redo},
                                                       {1, Kind::JumpToEnd},
                                                       {1, Kind::JumpToMiddle}});
  const auto anyIndex = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, kLongestSide + 1));
  const auto anyCoord = rc::gen::build<Coord>(rc::gen::set(&Coord::row, anyIndex),
                                              rc::gen::set(&Coord::col, anyIndex));
  return *rc::gen::container<std::vector<RandomCommand>>(rc::gen::build<RandomCommand>(
      rc::gen::set(&RandomCommand::kind, anyKind), rc::gen::set(&RandomCommand::coord, anyCoord)));
}

MoveResult give(Game& game, const RandomCommand& command) {
  if (command.kind == RandomCommand::Kind::Undo) return game.undo();
  if (command.kind == RandomCommand::Kind::Redo) return game.redo();
  if (command.kind == RandomCommand::Kind::JumpToEnd) return game.jumpTo(game.history().size());
  if (command.kind == RandomCommand::Kind::JumpToMiddle) {
    return game.jumpTo(game.history().size() / 2);
  }
  return game.play(command.coord);
}

RC_GTEST_PROP(PropertiesTest, BothStrategiesAgreeWithAWholeBoardScan, ()) {
  const auto rules = anyRules();
  Game naive(rules, std::make_unique<WholeBoardScan>());
  Game scanning(rules, std::make_unique<LineScanStrategy>());
  Game summing(rules, std::make_unique<SumArrayStrategy>());
  for (const RandomCommand& command : anyCommands()) {
    const MoveResult expected = give(naive, command);
    for (Game* game : {&scanning, &summing}) {
      const bool agrees = give(*game, command) == expected && game->outcome() == naive.outcome();
      RC_ASSERT(agrees);
    }
  }
}

RC_GTEST_PROP(PropertiesTest, AnyPositionEqualsAFreshReplay, ()) {
  const auto rules = anyRules();
  Game game(rules, std::make_unique<SumArrayStrategy>());
  for (const RandomCommand& command : anyCommands()) {
    std::ignore = give(game, command);

    Game fresh(rules, std::make_unique<SumArrayStrategy>());
    for (const Move move : game.history().moves().first(game.history().cursor())) {
      std::ignore = fresh.play(move);
    }
    const bool equal =
        fresh.position().state() == game.position().state() && fresh.outcome() == game.outcome();
    RC_ASSERT(equal);
    RC_ASSERT(fresh.position().key() == game.position().key());
  }
}

}  // namespace
}  // namespace tictactoe
