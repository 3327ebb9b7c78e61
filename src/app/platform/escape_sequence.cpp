#include "platform/escape_sequence.h"

#include "text/text.h"

namespace tictactoe {

std::string readSequence(const std::function<std::optional<Key>()>& next) {
  std::string sequence;
  const auto take = [&] {
    const std::optional<Key> character = next();
    if (character) sequence += *character < 0x80 ? static_cast<char>(*character) : '?';
    return character.has_value();
  };
  if (!take()) return sequence;

  const char first = sequence.front();
  if (first == key::kEscape) return sequence + readSequence(next);  // Alt with an arrow, say.
  if (first == '[' || first == 'O') {
    // Numbers and signs, up to a letter. The Linux console starts its function keys with `[[`.
    while (take() && (sequence.back() < '@' || sequence == "[[")) {
    }
    const bool isOldMouseReport = sequence == "[M";
    for (int left = isOldMouseReport ? 3 : 0; left > 0; --left) take();
  } else if (std::string_view("]P_^X").find(first) != std::string_view::npos) {
    // A text from the terminal, such as its title.
    while (take() && !sequence.ends_with('\a') && !sequence.ends_with("\x1b\\")) {
    }
  }
  return sequence;
}

std::optional<Input> inputForSequence(std::string_view sequence) {
  if (sequence.empty()) return Input::press(key::kEscape);
  if (sequence.size() == 2 && (sequence[0] == '[' || sequence[0] == 'O')) {
    const char last = sequence[1];
    if (last == 'A') return Input::press(key::kUp);
    if (last == 'B') return Input::press(key::kDown);
    if (last == 'C') return Input::press(key::kRight);
    if (last == 'D') return Input::press(key::kLeft);
    if (sequence == "OM") return Input::press(key::kEnter);
    // The keypad sends `Oj` to `Oy` for the characters `*` to `9`.
    if (sequence[0] == 'O' && last >= 'j' && last <= 'y') return Input::press(last - 'j' + '*');
  }

  // A press of the left button is `[<0;COLUMN;ROWM`, counted from 1.
  if (!sequence.starts_with("[<0;") || !sequence.ends_with('M')) return std::nullopt;
  const std::vector<std::string> numbers = split(sequence.substr(4, sequence.size() - 5), ';');
  const int column = wholeNumber(numbers.front()).value_or(0);
  const int row = wholeNumber(numbers.back()).value_or(0);
  if (numbers.size() != 2 || column < 1 || row < 1) return std::nullopt;
  return Input::click({column - 1, row - 1});
}

}  // namespace tictactoe
