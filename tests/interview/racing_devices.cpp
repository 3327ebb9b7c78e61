// Step 1 with two_devices.patch. Nine threads race to make X's first move, and one may succeed.

#define main playBasic
#include "01_basic.cpp"
#undef main

#include <atomic>
#include <thread>

int main() {
  SharedGame game(Game(3, {Player("X", Mark::X), Player("O", Mark::O)}));
  std::atomic<int> accepted = 0;
  std::vector<std::thread> devices;
  devices.reserve(9);
  for (int cell = 0; cell < 9; ++cell) {
    devices.emplace_back([&, cell] {
      if (game.snapshot().status() != GameStatus::InProgress) return;
      if (game.play(Mark::X, {cell / 3, cell % 3}) == MoveResult::Accepted) ++accepted;
    });
  }
  for (std::thread& device : devices) device.join();
  std::cout << accepted << " accepted, " << game.snapshot().board().markCount() << " placed\n";
}
