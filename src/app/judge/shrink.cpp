#include "judge/shrink.h"

#include <algorithm>

namespace tictactoe {
namespace {

class Shrinker {
 public:
  Shrinker(std::vector<Command>& commands, const StillFails& stillFails,
           const std::function<bool()>& mayGoOn)
      : commands_(commands), stillFails_(stillFails), mayGoOn_(mayGoOn) {}

  void shrink() {
    dropEarlierGames();
    for (std::ptrdiff_t before = -1; before != size();) {
      before = size();
      for (std::ptrdiff_t length = size() / 2; length > 2; length /= 2) dropRuns(length, length);
      // Dropping one move hands all the later ones to other seats, so try whole rounds too.
      for (const std::ptrdiff_t length : {2, 1, 3, 4}) dropRuns(length, 1);
      if (size() == before) dropAnyPair();
    }
  }

 private:
  [[nodiscard]] std::ptrdiff_t size() const { return std::ssize(commands_); }

  static std::vector<Command> without(std::vector<Command> commands, std::ptrdiff_t first,
                                      std::ptrdiff_t length) {
    commands.erase(commands.begin() + first, commands.begin() + first + length);
    return commands;
  }

  bool accept(std::vector<Command> candidate) {
    if (!mayGoOn_() || !stillFails_(candidate)) return false;
    commands_ = std::move(candidate);
    return true;
  }

  void dropEarlierGames() {
    const auto reset =
        std::ranges::find(commands_.rbegin(), commands_.rend(), Command{Command::Kind::Reset});
    if (reset != commands_.rend()) accept(without(commands_, 0, commands_.rend() - reset));
  }

  void dropRuns(std::ptrdiff_t length, std::ptrdiff_t step) {
    for (std::ptrdiff_t first = size() - length; first >= 0 && mayGoOn_(); first -= step) {
      if (first + length <= size()) accept(without(commands_, first, length));
    }
  }

  void dropAnyPair() {
    for (std::ptrdiff_t second = size() - 1; second > 1; --second) {
      for (std::ptrdiff_t first = second - 2; first >= 0; --first) {
        if (!mayGoOn_() || accept(without(without(commands_, second, 1), first, 1))) return;
      }
    }
  }

  std::vector<Command>& commands_;
  const StillFails& stillFails_;
  const std::function<bool()>& mayGoOn_;
};

}  // namespace

std::vector<Command> shrink(std::vector<Command> commands, const StillFails& stillFails,
                            const std::function<bool()>& mayGoOn) {
  Shrinker(commands, stillFails, mayGoOn).shrink();
  return commands;
}

}  // namespace tictactoe
