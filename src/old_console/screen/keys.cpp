#include "old_console/screen/keys.h"

#include <array>
#include <utility>

namespace tictactoe::inline old {
namespace {

constexpr auto kLetters = std::to_array<std::pair<char32_t, Action>>({
    {'k', Action::Up},       {'j', Action::Down},    {'h', Action::Left},
    {'l', Action::Right},    {' ', Action::Confirm}, {'m', Action::NextMark},
    {'u', Action::Undo},     {'r', Action::Redo},    {'n', Action::NewGame},
    {'+', Action::Grow},     {'=', Action::Grow},    {'-', Action::Shrink},
    {'>', Action::Lengthen}, {'<', Action::Shorten}, {'v', Action::Variants},
    {'p', Action::Players},  {'t', Action::Hint},    {'a', Action::Analyse},
    {'s', Action::Save},     {'o', Action::Open},    {'?', Action::Help},
    {'q', Action::Quit},
});

constexpr auto kSpecialKeys = std::to_array<std::pair<Input::Kind, Action>>({
    {Input::Kind::Up, Action::Up},
    {Input::Kind::Down, Action::Down},
    {Input::Kind::Left, Action::Left},
    {Input::Kind::Right, Action::Right},
    {Input::Kind::PageUp, Action::PageUp},
    {Input::Kind::PageDown, Action::PageDown},
    {Input::Kind::Home, Action::First},
    {Input::Kind::End, Action::Last},
    {Input::Kind::Enter, Action::Confirm},
    {Input::Kind::Tab, Action::MoveList},
    {Input::Kind::Escape, Action::Cancel},
    {Input::Kind::Backspace, Action::Erase},
});

template <typename Key, std::size_t Count>
Action lookUp(const std::array<std::pair<Key, Action>, Count>& bindings, Key key) {
  for (const auto& [bound, action] : bindings) {
    if (bound == key) return action;
  }
  return Action::None;
}

}  // namespace

Action actionFor(const Input& input, Focus focus) {
  const bool isCharacter = input.kind == Input::Kind::Character;
  const char32_t letter = input.character >= 'A' && input.character <= 'Z'
                              ? input.character - 'A' + 'a'
                              : input.character;
  if (focus == Focus::ConfirmReplace && input.kind != Input::Kind::Refresh) {
    return letter == 'y' ? Action::Confirm : Action::Cancel;
  }
  if (isCharacter && (focus == Focus::SaveAs || focus == Focus::Open)) {
    return input.character < ' ' ? Action::None : Action::Type;
  }
  return isCharacter ? lookUp(kLetters, letter) : lookUp(kSpecialKeys, input.kind);
}

}  // namespace tictactoe::inline old
