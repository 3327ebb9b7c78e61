#include "screen/players_dialog.h"

#include <fmt/format.h>

#include <algorithm>

#include "screen/key_table.h"
#include "screen/keys.h"

namespace tictactoe {

Dialog::Reaction PlayersDialog::handle(Key typed) {
  const Key pressed = asCommand(typed);
  selected_ = movedSelection(
      selected_, static_cast<int>(players_.size()) + (seatsCanChange_ ? 1 : 0), pressed);
  if (pressed == key::kLeft) changeSelectedLine(-1);
  if (pressed == key::kRight) changeSelectedLine(1);
  if (pressed == key::kEnter) return Reaction::send(SetPlayers{players_});
  if (pressed == key::kEscape || actionOf(pressed) == Action::Players) return Reaction::close();
  return {};
}

Dialog::Reaction PlayersDialog::click(int line) {
  selected_ = line;
  const bool isAtMostSeats = line == kMaxSeats;
  changeSelectedLine(isAtMostSeats ? 2 - kMaxSeats : 1);
  return {};
}

DialogView PlayersDialog::view(Extent /*room*/) const {
  DialogView view{"Players", {}, selected_, {"Left and right change the selected line."}};
  for (const Participant& player : players_) {
    view.lines.push_back(
        fmt::format("Seat {}  < {:^6} >  {}", view.lines.size() + 1, player.kind, player.name));
  }
  if (seatsCanChange_) view.lines.push_back(fmt::format("Seats   < {:^6} >", players_.size()));
  return view;
}

void PlayersDialog::changeSelectedLine(int step) {
  if (selected_ == std::ssize(players_)) {
    selected_ = std::clamp(selected_ + step, 2, kMaxSeats);
    players_.resize(selected_);
    return;
  }
  std::string& kind = players_[selected_].kind;
  const auto current = std::ranges::find(kinds_, kind) - kinds_.begin();
  kind = kinds_[(current + step + std::ssize(kinds_)) % std::ssize(kinds_)];
}

}  // namespace tictactoe
