#include "screen/file_dialog.h"

#include "screen/keys.h"
#include "text/path.h"
#include "text/text.h"

namespace tictactoe {
namespace {

/// Of a long name, the end is what the person needs to see.
std::string endOf(const std::string& text, int width) {
  std::vector<Glyph> glyphs = glyphsOf(text);
  std::string end;
  for (; !glyphs.empty() && displayWidth(end) + glyphs.back().width <= width; glyphs.pop_back()) {
    end.insert(0, glyphs.back().text);
  }
  return end;
}

}  // namespace

Dialog::Reaction FileDialog::handle(Key typed) {
  if (std::exchange(isConfirming_, false)) {
    if (asCommand(typed) != 'y') return Reaction::close("Not saved.");
    return Reaction::send(SaveGame{pathOf(fileName())});
  }
  selected_ = key::isText(typed)
                  ? 0
                  : movedSelection(selected_, static_cast<int>(recent_.size()) + 1, typed);
  if (key::isText(typed)) typed_ += typed;
  if (typed == key::kBackspace && !typed_.empty()) typed_.pop_back();
  if (typed == key::kEscape) return Reaction::close();
  if (typed != key::kEnter) return {};

  if (selected_ > 0) return click(selected_);
  if (purpose_ == Purpose::Open) return Reaction::send(OpenGame{pathOf(fileName())});
  isConfirming_ = session_.wouldReplace(pathOf(fileName()));
  return isConfirming_ ? Reaction{} : Reaction::send(SaveGame{pathOf(fileName())});
}

Dialog::Reaction FileDialog::click(int line) {
  if (line == 0 || isConfirming_) return {};
  selected_ = line;
  return Reaction::send(OpenGame{recent_[line - 1].file, /*isAutosave=*/true});
}

DialogView FileDialog::view(Extent room) const {
  const char* const title = purpose_ == Purpose::Open ? "Open" : "Save as";
  if (isConfirming_) {
    return {.title = title,
            .lines = {fileName(), "That file exists. Replace it? [y/N]"},
            .keyHints = "y replace  n keep the file"};
  }
  DialogView view{.title = title,
                  .lines = {endOf((typed_.empty() ? "" : fileName()) + "_",
                                  room.width - (recent_.empty() ? 0 : 2))}};
  view.footer = {typed_.empty() ? "Type a file name, or press Enter for " + fileName() : ""};
  if (recent_.empty()) return view;

  for (const RecentGame& game : recent_) view.lines.push_back(game.description);
  view.selected = selected_;
  view.footer.emplace_back("Down chooses one of your unfinished games. The newest is first.");
  return view;
}

std::string FileDialog::fileName() const {
  std::string name;
  for (const char32_t character : typed_) appendUtf8(name, character);
  return name.empty() ? session_.view().suggestedFile.string() : name;
}

}  // namespace tictactoe
