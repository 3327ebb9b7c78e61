#include "rooms/presence.h"

#include "mocks.h"

namespace tictactoe::online {
namespace {

struct PresenceTest : testing::Test {
  const Token host{"host"};
  const Token guest{"guest"};
  MockRoomClient firstTab;
  MockRoomClient secondTab;
  Presence presence;
};

TEST_F(PresenceTest, OnlyThoseWhoCameAreHere) {
  presence.add(firstTab, host);

  EXPECT_TRUE(presence.has(host));
  EXPECT_FALSE(presence.has(guest));
}

TEST_F(PresenceTest, APersonIsHereUntilTheirLastTabGoes) {
  presence.add(firstTab, host);
  presence.add(secondTab, host);

  presence.remove(firstTab);
  EXPECT_TRUE(presence.has(host));

  presence.remove(secondTab);
  EXPECT_FALSE(presence.has(host));
}

TEST_F(PresenceTest, RemovingAClientSaysWhoseItWas) {
  presence.add(firstTab, host);
  presence.add(secondTab, guest);

  EXPECT_EQ(presence.remove(secondTab), guest);
  EXPECT_THAT(presence.clients(), testing::ElementsAre(&firstTab));
}

TEST_F(PresenceTest, ItCountsTabsAndNotPeople) {
  presence.add(firstTab, guest);
  presence.add(secondTab, guest);

  EXPECT_EQ(presence.count([&](const Token& token) { return token == guest; }), 2);
  EXPECT_EQ(presence.count([&](const Token& token) { return token == host; }), 0);
}

}  // namespace
}  // namespace tictactoe::online
