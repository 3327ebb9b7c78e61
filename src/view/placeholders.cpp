#include "view/placeholders.h"

namespace tictactoe {

Placeholders placeholdersFor(const Settings& settings, const OptionValues& options) {
  Placeholders placeholders{{"win", std::to_string(settings.winLength)},
                            {"rows", std::to_string(settings.rows)},
                            {"cols", std::to_string(settings.cols)},
                            {"boards", std::to_string(settings.boards)}};
  for (const auto& [name, value] : options) placeholders.emplace(name, std::to_string(value));
  return placeholders;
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
      result += text[next];
      ++next;
    }
  }
  return result;
}

}  // namespace tictactoe
