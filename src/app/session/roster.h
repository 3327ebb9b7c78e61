#pragma once

#include <algorithm>
#include <vector>

#include "storage/game_setup.h"

namespace tictactoe {

/// Everybody who has played in one sitting. It numbers them, so that a score can follow a player
/// from seat to seat, even one who has no name.
class Roster {
 public:
  /// Numbers each of `players` who has no number, such as those of an opened file. One with the
  /// kind and name of an earlier player is taken to be that player.
  void enrol(std::vector<Participant>& players) {
    for (Participant& player : players) {
      if (player.number != 0) continue;
      const auto isSameAndNotSeated = [&](const Participant& earlier) {
        return earlier == player &&
               std::ranges::count(players, earlier.number, &Participant::number) == 0;
      };
      const auto earlier = std::ranges::find_if(known_, isSameAndNotSeated);
      player.number = earlier != known_.end() ? earlier->number : ++lastNumber_;
    }
    for (const Participant& player : players) {
      const auto isSame = [&](const Participant& earlier) { return areOnePlayer(earlier, player); };
      if (std::ranges::none_of(known_, isSame)) known_.push_back(player);
    }
  }

  /// A bot that takes a person's seat over keeps the number, but is another player.
  static bool areOnePlayer(const Participant& one, const Participant& other) {
    return one.number == other.number && one.kind == other.kind;
  }

 private:
  std::vector<Participant> known_;
  int lastNumber_ = 0;
};

}  // namespace tictactoe
