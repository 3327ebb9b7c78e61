#include "view/placeholders.h"

#include <algorithm>

namespace tictactoe {

Placeholders placeholdersFor(const Settings& settings) {
  Placeholders placeholders{{"win", std::to_string(settings.winLength)},
                            {"rows", std::to_string(settings.rows)},
                            {"cols", std::to_string(settings.cols)},
                            {"boards", std::to_string(settings.boards)}};
  for (const auto& [name, value] : settings.options) {
    placeholders.emplace(name, std::to_string(value));
  }
  return placeholders;
}

Placeholders placeholdersFor(const Geometry& geometry, const GameLabels& labels) {
  return placeholdersFor({.rows = geometry.shape().rows,
                          .cols = geometry.shape().cols,
                          .winLength = geometry.winLength(),
                          .boards = geometry.shape().layers,
                          .options = labels.options});
}

std::string filled(const std::string& text, const Placeholders& placeholders) {
  std::string result;
  std::size_t next = 0;
  while (next < text.size()) {
    const std::size_t end = text[next] == '{' ? text.find('}', next) : std::string::npos;
    const std::string name = end == std::string::npos ? "" : text.substr(next + 1, end - next - 1);
    if (placeholders.contains(name)) {
      result += placeholders.at(name);
      next = end + 1;
    } else {
      const std::size_t nextBrace = std::min(text.find('{', next + 1), text.size());
      result.append(text, next, nextBrace - next);
      next = nextBrace;
    }
  }
  return result;
}

std::string filled(const std::string& text, const Geometry& geometry, const GameLabels& labels) {
  if (text.find('{') == std::string::npos) return text;
  return filled(text, placeholdersFor(geometry, labels));
}

}  // namespace tictactoe
