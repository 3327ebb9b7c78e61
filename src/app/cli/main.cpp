#include "tictactoe/cli/command_line.h"

int main(int argc, char** argv) {
  return tictactoe::runCommandLine(argc, argv, tictactoe::Catalogue::standard());
}
