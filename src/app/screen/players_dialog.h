#pragma once

#include <span>
#include <string>
#include <vector>

#include "screen/dialog.h"
#include "session/session_control.h"

namespace tictactoe {

/// A line for each seat, and one for the number of seats if that can change. Only Enter applies it.
class PlayersDialog final : public Dialog {
 public:
  PlayersDialog(SessionControl& session, std::span<const std::string> kinds)
      : session_(session), kinds_(kinds), players_(session.view().setup.players) {}

  std::optional<Closed> handle(Key typed) override;
  [[nodiscard]] DialogView view(Extent room) const override;

 private:
  [[nodiscard]] bool seatsCanChange() const {
    return session_.view().setup.variant.adjustable.seats;
  }
  void changeSelectedLine(int step);

  SessionControl& session_;
  std::span<const std::string> kinds_;
  std::vector<Participant> players_;
  int selected_ = 0;
};

}  // namespace tictactoe
