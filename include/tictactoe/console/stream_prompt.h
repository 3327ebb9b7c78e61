#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <utility>

#include "tictactoe/console/prompt.h"
#include "tictactoe/view/game_labels.h"

namespace tictactoe {

/// Talks to a person through two streams of UTF-8 text, which must outlive it.
class StreamPrompt final : public Prompt {
 public:
  StreamPrompt(std::istream& in, std::ostream& out, GameLabels labels = {})
      : in_(in), out_(out), labels_(std::move(labels)) {}

  /// Asks until a line holds one move, such as `1,2` or `1 2`. Nothing at the end of the input.
  std::optional<Move> askForMove(const Position& position) override;
  void explainRefusal(const Position& position, Move move, MoveResult reason) override;

  /// Shows `question` and reads one line, of up to 1 MiB. Nothing at the end of the input.
  std::optional<std::string> ask(const std::string& question);
  void say(const std::string& text);

 private:
  std::istream& in_;
  std::ostream& out_;
  GameLabels labels_;
  bool afterCarriageReturn_ = false;
};

}  // namespace tictactoe
