#include "screen/key_table.h"

#include <fmt/format.h>

#include <algorithm>

namespace tictactoe {
namespace {

const KeyEntry& entryFor(Action action) {
  return *std::ranges::find(kKeyTable, action, &KeyEntry::action);
}

}  // namespace

std::optional<Action> actionOf(Key pressed) {
  for (const KeyEntry& entry : kKeyTable) {
    if (entry.keys.find(pressed) != std::u32string_view::npos) return entry.action;
  }
  return std::nullopt;
}

std::string keyFor(Action action) { return std::string(entryFor(action).name); }

std::string hintsFor(std::initializer_list<Action> actions) {
  std::string text;
  for (const Action action : actions) {
    text += fmt::format("{}{} {}", text.empty() ? "" : "  ", keyFor(action), entryFor(action).hint);
  }
  return text;
}

}  // namespace tictactoe
