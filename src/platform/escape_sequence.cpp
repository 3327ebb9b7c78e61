#include "platform/escape_sequence.h"

#include "text/text.h"

namespace tictactoe {

std::optional<Input> inputForSequence(std::string_view sequence) {
  if (sequence == "A") return Input::press(key::kUp);
  if (sequence == "B") return Input::press(key::kDown);
  if (sequence == "C") return Input::press(key::kRight);
  if (sequence == "D") return Input::press(key::kLeft);

  // A press of the left button is `<0;COLUMN;ROWM`, counted from 1.
  if (!sequence.starts_with("<0;") || !sequence.ends_with('M')) return std::nullopt;
  const std::vector<std::string> numbers = split(sequence.substr(3, sequence.size() - 4), ';');
  const int column = wholeNumber(numbers.front()).value_or(0);
  const int row = wholeNumber(numbers.back()).value_or(0);
  if (numbers.size() != 2 || column < 1 || row < 1) return std::nullopt;
  return Input::click({column - 1, row - 1});
}

}  // namespace tictactoe
