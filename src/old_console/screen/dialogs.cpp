#include "old_console/screen/dialogs.h"

#include <algorithm>

#include "text/text.h"

namespace tictactoe::inline old {

int movedSelection(int selected, int count, Action action) {
  constexpr int kPage = 10;
  if (action == Action::Up) --selected;
  if (action == Action::Down) ++selected;
  if (action == Action::PageUp) selected -= kPage;
  if (action == Action::PageDown) selected += kPage;
  if (action == Action::First) selected = 0;
  if (action == Action::Last) selected = count;
  return std::clamp(selected, 0, count - 1);
}

void Dialogs::open(Focus dialog) {
  state_.focus = dialog;
  state_.fileName.clear();
  state_.draftPlayers = table_.record().setup.players;
  state_.selected = 0;
  if (dialog == Focus::VariantMenu) {
    const std::span<const Variant> variants = table_.catalogue().variants();
    state_.selected = static_cast<int>(
        std::ranges::find(variants, table_.record().setup.variant.name, &Variant::name) -
        variants.begin());
  }
}

bool Dialogs::handle(Action action, char32_t typed) {
  if (action == Action::Cancel || state_.focus == Focus::Help) {
    close({true, state_.focus == Focus::ConfirmReplace ? "Not saved." : ""});
    return false;
  }
  if (state_.focus == Focus::VariantMenu) return inVariantMenu(action);
  if (state_.focus == Focus::PlayersMenu) return inPlayersMenu(action);
  return inFileName(action, typed);
}

bool Dialogs::inVariantMenu(Action action) {
  const std::span<const Variant> variants = table_.catalogue().variants();
  state_.selected = movedSelection(state_.selected, static_cast<int>(variants.size()), action);
  if (action == Action::Variants) state_.focus = Focus::Board;
  return action == Action::Confirm && close(table_.setVariant(variants[state_.selected]));
}

/// The menu has a line for each seat, and one for the number of seats if that can change.
bool Dialogs::inPlayersMenu(Action action) {
  const int lines = static_cast<int>(state_.draftPlayers.size()) +
                    (table_.record().setup.variant.adjustable.seats ? 1 : 0);
  state_.selected = movedSelection(state_.selected, lines, action);
  if (action == Action::Left || action == Action::Right) {
    changeDraft(action == Action::Left ? -1 : 1);
  }
  if (action == Action::Players) state_.focus = Focus::Board;
  return action == Action::Confirm && close(table_.setPlayers(state_.draftPlayers));
}

void Dialogs::changeDraft(int step) {
  std::vector<Participant>& players = state_.draftPlayers;
  if (state_.selected == std::ssize(players)) {
    state_.selected = std::clamp(state_.selected + step, 2, kMaxSeats);
    players.resize(state_.selected);
    return;
  }
  const std::vector<std::string>& kinds = table_.playerKinds();
  std::string& kind = players[state_.selected].kind;
  kind =
      kinds[(std::ranges::find(kinds, kind) - kinds.begin() + step + kinds.size()) % kinds.size()];
}

bool Dialogs::inFileName(Action action, char32_t typed) {
  std::string& name = state_.fileName;
  if (action == Action::Type) appendUtf8(name, typed);
  if (action == Action::Erase) {
    const auto continuesCharacter = [](char byte) {
      return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
    };
    while (!name.empty() && continuesCharacter(name.back())) name.pop_back();
    if (!name.empty()) name.pop_back();
  }
  if (action != Action::Confirm) return false;

  if (name.empty()) name = table_.suggestedFile().string();
  if (state_.focus == Focus::Open) return close(table_.load(name));
  if (state_.focus == Focus::SaveAs && table_.wouldReplace(name)) {
    state_.focus = Focus::ConfirmReplace;
  } else {
    close(table_.save(name));
  }
  return false;
}

bool Dialogs::close(const Reply& reply) {
  state_.focus = Focus::Board;
  state_.message = reply.text;
  return reply.accepted;
}

}  // namespace tictactoe::inline old
