#include "screen/file_dialog.h"

#include "helpers/mock_session.h"
#include "text/path.h"

namespace tictactoe {
namespace {

class FileDialogTest : public testing::Test {
 protected:
  static void type(Dialog& dialog, std::u32string_view keys) {
    for (const Key pressed : keys) dialog.handle(pressed);
  }

  testing::NiceMock<MockSession> session;
  FileDialog saving{session, FileDialog::Purpose::Save};
  FileDialog opening{session, FileDialog::Purpose::Open};
};

TEST_F(FileDialogTest, LettersAreTextAndBackspaceTakesAWholeCharacter) {
  EXPECT_CALL(session, send(requestTo<OpenGame>(pathOf("Hq é"), /*isAutosave=*/false)));

  type(opening, U"Hq éé\b\n");
}

TEST_F(FileDialogTest, EnterAloneTakesTheSuggestedName) {
  EXPECT_CALL(session, send(requestTo<SaveGame>("suggested.json")));

  EXPECT_TRUE(saving.handle(key::kEnter));
}

TEST_F(FileDialogTest, YReplacesAnotherFile) {
  ON_CALL(session, wouldReplace).WillByDefault(testing::Return(true));
  EXPECT_FALSE(saving.handle(key::kEnter));
  EXPECT_CALL(session, send(requestTo<SaveGame>("suggested.json")));

  EXPECT_TRUE(saving.handle('Y'));
}

TEST_F(FileDialogTest, AnyOtherKeyKeepsThatFile) {
  ON_CALL(session, wouldReplace).WillByDefault(testing::Return(true));
  EXPECT_CALL(session, send).Times(0);
  saving.handle(key::kEnter);

  EXPECT_EQ(saving.handle(key::kEnter).value_or(Dialog::Closed{}).message, "Not saved.");
}

TEST_F(FileDialogTest, OfALongNameTheEndIsShown) {
  type(saving, U"abcdefgh");

  EXPECT_EQ(saving.view({4, 10}).lines.front(), "fgh_");
}

TEST_F(FileDialogTest, DownChoosesARecentGame) {
  FileDialog withRecent(session, FileDialog::Purpose::Open, {{"a.json", "one"}, {"b.json", "two"}});
  EXPECT_CALL(session, send(requestTo<OpenGame>("b.json", /*isAutosave=*/true)));

  for (const Key pressed : {key::kDown, key::kDown, key::kEnter}) withRecent.handle(pressed);
}

}  // namespace
}  // namespace tictactoe
