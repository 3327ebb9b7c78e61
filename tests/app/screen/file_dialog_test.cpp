#include "screen/file_dialog.h"

#include "helpers/mock_session.h"
#include "text/path.h"

namespace tictactoe {
namespace {

using testing::Optional;

class FileDialogTest : public testing::Test {
 protected:
  /// Returns the request that the last key leads to.
  static std::optional<Request> type(Dialog& dialog, std::u32string_view keys) {
    Dialog::Reaction reaction;
    for (const Key pressed : keys) reaction = dialog.handle(pressed);
    return reaction.request;
  }

  testing::NiceMock<MockSession> session;
  FileDialog saving{session, FileDialog::Purpose::Save};
  FileDialog opening{session, FileDialog::Purpose::Open};
};

TEST_F(FileDialogTest, LettersAreTextAndBackspaceTakesAWholeCharacter) {
  EXPECT_THAT(type(opening, U"Hq éé\b\n"),
              Optional(requestTo<OpenGame>(pathOf("Hq é"), /*isAutosave=*/false)));
}

TEST_F(FileDialogTest, EnterAloneTakesTheSuggestedName) {
  EXPECT_THAT(type(saving, U"\n"), Optional(requestTo<SaveGame>("suggested.json")));
}

TEST_F(FileDialogTest, YReplacesAnotherFile) {
  ON_CALL(session, wouldReplace).WillByDefault(testing::Return(true));

  EXPECT_FALSE(saving.handle(key::kEnter).closes);
  EXPECT_THAT(type(saving, U"Y"), Optional(requestTo<SaveGame>("suggested.json")));
}

TEST_F(FileDialogTest, AnyOtherKeyKeepsThatFile) {
  ON_CALL(session, wouldReplace).WillByDefault(testing::Return(true));
  saving.handle(key::kEnter);

  const Dialog::Reaction reaction = saving.handle(key::kEnter);

  EXPECT_FALSE(reaction.request);
  EXPECT_EQ(reaction.message, "Not saved.");
}

TEST_F(FileDialogTest, OfALongNameTheEndIsShown) {
  type(saving, U"abcdefgh");

  EXPECT_EQ(saving.view({4, 10}).lines.front(), "fgh_");
}

TEST_F(FileDialogTest, DownChoosesARecentGame) {
  FileDialog withRecent(session, FileDialog::Purpose::Open, {{"a.json", "one"}, {"b.json", "two"}});
  const std::u32string keys{key::kDown, key::kDown, key::kEnter};

  EXPECT_THAT(type(withRecent, keys), Optional(requestTo<OpenGame>("b.json", /*isAutosave=*/true)));
}

}  // namespace
}  // namespace tictactoe
