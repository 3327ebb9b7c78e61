// The whole program around rules that throw, to see what an exception does to the terminal.

#include <stdexcept>

#include "tictactoe/cli/command_line.h"
#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {
namespace {

class ThrowsOnTheSecondMove final : public RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  Outcome play(Turn& turn, Move move) const override {
    if (turn.state().ply == 2) throw std::runtime_error("the rules broke down");
    return inner().play(turn, move);
  }
};

std::shared_ptr<const Rules> faultyRules(const Settings& settings) {
  return std::make_shared<ThrowsOnTheSecondMove>(standardRules(settings));
}

}  // namespace
}  // namespace tictactoe

int main(int argc, char** argv) {
  tictactoe::Catalogue catalogue;
  catalogue.add({.name = "faulty", .summary = "It throws.", .makeRules = tictactoe::faultyRules});
  return runCommandLine(argc, argv, catalogue);
}
