#include "session/roster.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using testing::ElementsAre;

class RosterTest : public testing::Test {
 protected:
  std::vector<int> numbersOf(std::vector<Participant> players) {
    roster.enrol(players);
    return {players[0].number, players[1].number};
  }

  Roster roster;
  Participant ann{.name = "Ann"};
  Participant bob{.name = "Bob"};
  Participant nameless;
};

TEST_F(RosterTest, TwoPlayersWhoLookAlikeGetDifferentNumbers) {
  EXPECT_THAT(numbersOf({nameless, nameless}), ElementsAre(1, 2));
  EXPECT_THAT(numbersOf({nameless, nameless}), ElementsAre(1, 2));
}

TEST_F(RosterTest, APlayerWhoComesBackIsKnownByName) {
  numbersOf({ann, bob});

  EXPECT_THAT(numbersOf({nameless, ann}), ElementsAre(3, 1));
  EXPECT_THAT(numbersOf({bob, ann}), ElementsAre(2, 1));
}

}  // namespace
}  // namespace tictactoe
