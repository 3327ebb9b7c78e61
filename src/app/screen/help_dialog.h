#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "screen/dialog.h"

namespace tictactoe {

/// The variant's rules, and the keys. The arrows scroll it, and any other key closes it.
class HelpDialog final : public Dialog {
 public:
  /// `room` gives the space for text, which changes with the terminal's size.
  HelpDialog(std::string rules, std::function<Extent()> room)
      : rules_(std::move(rules)), room_(std::move(room)) {}

  Reaction handle(Key typed) override;
  [[nodiscard]] DialogView view(Extent room) const override;

 private:
  [[nodiscard]] std::vector<std::string> allLines(int width) const;
  [[nodiscard]] int linesHiddenIn(Extent room) const;

  std::string rules_;
  std::function<Extent()> room_;
  int firstLine_ = 0;
};

}  // namespace tictactoe
