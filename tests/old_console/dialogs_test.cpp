#include "old_console/screen/dialogs.h"

#include "old_console/at_the_table.h"

namespace tictactoe {
namespace {

class DialogsTest : public AtTheTable {
 protected:
  void use(Focus dialog, std::initializer_list<Action> actions) {
    dialogs.open(dialog);
    for (const Action action : actions) dialogs.handle(action, U'é');
  }

  ScreenState state;
  Dialogs dialogs{table, state};
};

TEST_F(DialogsTest, TheVariantMenuStartsTheChosenGame) {
  use(Focus::VariantMenu, {Action::Down, Action::Confirm});
  EXPECT_EQ(record.setup.variant.name, "misere");
}

TEST_F(DialogsTest, ThePlayersMenuChangesKindsAndSeats) {
  use(Focus::PlayersMenu,
      {Action::Down, Action::Left, Action::Down, Action::Right, Action::Confirm});
  EXPECT_THAT(record.setup.players,
              testing::ElementsAre(Participant{}, Participant{"hard"}, Participant{}));
}

TEST_F(DialogsTest, CancelChangesNothing) {
  use(Focus::PlayersMenu, {Action::Right, Action::Cancel});
  EXPECT_EQ(record.setup.players[0].kind, "human");
}

TEST_F(DialogsTest, EraseTakesAWholeCharacter) {
  EXPECT_CALL(store, save(std::filesystem::path("é"), _, _));
  use(Focus::SaveAs, {Action::Type, Action::Type, Action::Erase, Action::Confirm});
}

TEST_F(DialogsTest, AsksBeforeReplacingAnotherFile) {
  ON_CALL(store, exists).WillByDefault(Return(true));
  EXPECT_CALL(store, save).Times(0);
  use(Focus::SaveAs, {Action::Confirm});

  EXPECT_EQ(state.focus, Focus::ConfirmReplace);
}

}  // namespace
}  // namespace tictactoe
