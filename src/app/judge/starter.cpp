#include "judge/starter.h"

#include "starter_templates.h"
#include "text/text.h"

namespace tictactoe {

std::string starterFor(JudgeLevel level, std::string_view language) {
  const std::string name =
      std::string(level == JudgeLevel::Square ? "square." : "game.") + std::string(language);
  const auto keeps = [level](std::string_view tag) {
    if (tag == "@basic") return level == JudgeLevel::Basic;
    return level >= (tag == "@board" ? JudgeLevel::Board : JudgeLevel::History);
  };

  // A line that starts with a tag is for some levels only.
  std::string program;
  for (std::string line : split(starterTemplate(name), '\n')) {
    const std::string tag = line.starts_with('@') ? line.substr(0, line.find(' ')) : "";
    if (!tag.empty() && !keeps(tag)) continue;
    if (!tag.empty()) line.erase(0, tag.size() + 1);
    if (const std::size_t at = line.find("@LEVEL@"); at != std::string::npos) {
      line.replace(at, std::string_view("@LEVEL@").size(),
                   kJudgeLevelNames[static_cast<std::size_t>(level)]);
    }
    program += line + '\n';
  }
  program.pop_back();
  return program;
}

}  // namespace tictactoe
