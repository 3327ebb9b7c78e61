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

std::optional<Dialog::Closed> FileDialog::handle(Key typed) {
  if (std::exchange(isConfirming_, false)) {
    if (asCommand(typed) != 'y') return Closed{"Not saved."};
    session_.send(SaveGame{pathOf(fileName())});
    return Closed{};
  }
  selected_ = key::isText(typed)
                  ? 0
                  : movedSelection(selected_, static_cast<int>(recent_.size()) + 1, typed);
  if (key::isText(typed)) typed_ += typed;
  if (typed == key::kBackspace && !typed_.empty()) typed_.pop_back();
  if (typed == key::kEscape) return Closed{};
  if (typed != key::kEnter) return std::nullopt;

  isConfirming_ = purpose_ == Purpose::Save && session_.wouldReplace(pathOf(fileName()));
  if (isConfirming_) return std::nullopt;
  if (selected_ > 0) {
    session_.send(OpenGame{recent_[selected_ - 1].file, /*isAutosave=*/true});
  } else {
    session_.send(purpose_ == Purpose::Save ? Request(SaveGame{pathOf(fileName())})
                                            : OpenGame{pathOf(fileName())});
  }
  return Closed{};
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
