#include "line/instruction_requests.h"

#include "helpers/mock_session.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;

class InstructionRequestsTest : public testing::Test {
 protected:
  Request request(const Instruction& instruction) {
    return std::get<Request>(requestFor(instruction, setup, menus));
  }
  std::string text(const Instruction& instruction) {
    return std::get<std::string>(requestFor(instruction, setup, menus));
  }

  GameSetup setup{.variant = {}, .settings = {}, .players = {{.name = "Ann"}, {}}};
  Menus menus{standardFactory().catalogue(), standardFactory().playerKinds(),
              [] { return std::vector<RecentGame>{{"a.json", "a game"}}; }};
};

TEST_F(InstructionRequestsTest, PlayersKeepTheirNames) {
  EXPECT_THAT(request({"players", "Hard"}),
              requestTo<SetPlayers>(std::vector<Participant>{{"human", "Ann"}, {"hard"}}));
  EXPECT_THAT(request({"players", "3"}), requestTo<SetPlayers>(testing::SizeIs(3)));
}

TEST_F(InstructionRequestsTest, AnUnknownKindListsTheKinds) {
  EXPECT_THAT(text({"players", "robot"}), HasSubstr("easy, medium"));
}

TEST_F(InstructionRequestsTest, AVariantIsChosenListedOrSuggested) {
  EXPECT_THAT(request({"variant", "connect4"}),
              requestTo<SetVariant>(testing::Field(&Variant::name, "gravity")));
  EXPECT_THAT(text({"variant"}), HasSubstr("\n  misere "));
  EXPECT_THAT(text({"variant", "gomuku"}), HasSubstr("gomoku"));
}

TEST_F(InstructionRequestsTest, ARecentGameIsListedOrOpened) {
  EXPECT_THAT(text({"recent"}), HasSubstr("1. a game"));
  EXPECT_THAT(request({"recent", "1"}), requestTo<OpenGame>("a.json", /*isAutosave=*/true));
}

}  // namespace
}  // namespace tictactoe
