#include <tictactoe/cli/command_line.h>

#include "squares.h"

// [main]
int main(int argc, char** argv) {
  tictactoe::Catalogue catalogue = tictactoe::Catalogue::standard();
  catalogue.add({.name = "squares",
                 .summary = "A line wins, and so does a 2x2 square.",
                 .defaults = {.rows = 4, .cols = 4, .winLength = 4},
                 .adjustable = {.size = true, .winLength = true, .seats = true},
                 .makeRules =
                     [](const tictactoe::Settings& settings) {
                       return std::make_shared<Squares>(standardRules(settings));
                     },
                 .look = {.goal = "{win} in a row or a square"}});
  return runCommandLine(argc, argv, catalogue);
}
// [main]
