#include "screen/variant_dialog.h"

#include "helpers/mock_session.h"

namespace tictactoe {
namespace {

class VariantDialogTest : public testing::Test {
 protected:
  testing::StrictMock<MockSession> session;
  std::vector<Variant> variants{{"first", "One."}, {"classic", "Two."}, {"last", "Three."}};
  VariantDialog dialog{session, variants};
};

TEST_F(VariantDialogTest, OpensOnTheVariantInPlayWithItsRules) {
  EXPECT_EQ(dialog.view({76, 19}).selected, 1);
  EXPECT_EQ(dialog.view({76, 19}).footer.front(), "Two.");
}

TEST_F(VariantDialogTest, EnterRequestsTheSelectedVariant) {
  EXPECT_CALL(session, send(requestTo<SetVariant>(testing::Field(&Variant::name, "last"))));

  EXPECT_FALSE(dialog.handle(key::kDown));
  EXPECT_TRUE(dialog.handle(key::kEnter));
}

TEST_F(VariantDialogTest, EscapeRequestsNothing) { EXPECT_TRUE(dialog.handle(key::kEscape)); }

}  // namespace
}  // namespace tictactoe
