#include <tictactoe/cli/command_line.h>

#include "my_parts.h"
#include "squares.h"

using namespace tictactoe;

int main(int argc, char** argv) {
  // [catalogue]
  Catalogue catalogue = Catalogue::standard();
  catalogue.add({.name = "squares",
                 .summary = "A line wins, and so does a 2x2 square.",
                 .defaults = {.rows = 4, .cols = 4, .winLength = 4},
                 .adjustable = {.size = true, .winLength = true, .seats = true},
                 .makeRules =
                     [](const Settings& settings) {
                       return std::make_shared<Squares>(standardRules(settings));
                     },
                 .look = {.goal = "{win} in a row or a square"}});
  // [catalogue]

  // [extensions]
  Extensions mine;
  mine.players["mine"] = [](const std::string& name, std::uint64_t /*seed*/,
                            const SearchLimits& /*limits*/) {
    return std::make_unique<FirstMovePlayer>(name);
  };
  mine.strategies["mine"] = [] { return std::make_unique<RunLengthStrategy>(); };
  mine.observers["bell"] = [] { return std::make_unique<BellObserver>(); };

  return runCommandLine(argc, argv, catalogue, mine);
  // [extensions]
}
