#pragma once

#include <span>
#include <string>
#include <vector>

#include "screen/dialog.h"

namespace tictactoe {

/// A line for each seat, and one for the number of seats if that can change. Only Enter applies it.
class PlayersDialog final : public Dialog {
 public:
  PlayersDialog(const GameSetup& setup, std::span<const std::string> kinds)
      : kinds_(kinds), players_(setup.players), seatsCanChange_(setup.variant.adjustable.seats) {}

  Reaction handle(Key typed) override;
  Reaction click(int line) override;
  [[nodiscard]] DialogView view(Extent room) const override;

 private:
  void changeSelectedLine(int step);

  std::span<const std::string> kinds_;
  std::vector<Participant> players_;
  bool seatsCanChange_;
  int selected_ = 0;
};

}  // namespace tictactoe
