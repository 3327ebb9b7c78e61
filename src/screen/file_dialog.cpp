#include "screen/file_dialog.h"

#include "screen/keys.h"
#include "text/text.h"

namespace tictactoe {

std::optional<Dialog::Closed> FileDialog::handle(Key typed) {
  if (isConfirming_) {
    if (asCommand(typed) != 'y') return Closed{"Not saved."};
    session_.send(SaveGame{fileName()});
    return Closed{};
  }
  if (key::isText(typed)) typed_ += typed;
  if (typed == key::kBackspace && !typed_.empty()) typed_.pop_back();
  if (typed == key::kEscape) return Closed{};
  if (typed != key::kEnter) return std::nullopt;

  isConfirming_ = purpose_ == Purpose::Save && session_.wouldReplace(fileName());
  if (isConfirming_) return std::nullopt;
  session_.send(purpose_ == Purpose::Save ? Request(SaveGame{fileName()}) : OpenGame{fileName()});
  return Closed{};
}

DialogView FileDialog::view(Extent room) const {
  const char* const title = purpose_ == Purpose::Open ? "Open" : "Save as";
  if (isConfirming_) {
    return {.title = title,
            .lines = {fileName(), "That file exists. Replace it? [y/N]"},
            .keyHints = "y replace  n keep the file"};
  }
  if (typed_.empty()) {
    return {.title = title,
            .lines = {"_"},
            .footer = {"Type a file name, or press Enter for " + fileName()}};
  }

  // Of a long name, the end is what the person needs to see.
  std::vector<Glyph> glyphs = glyphsOf(fileName() + "_");
  std::string end;
  for (; !glyphs.empty() && displayWidth(end) + glyphs.back().width <= room.width;
       glyphs.pop_back()) {
    end.insert(0, glyphs.back().text);
  }
  return {.title = title, .lines = {end}, .footer = {""}};
}

std::string FileDialog::fileName() const {
  std::string name;
  for (const char32_t character : typed_) appendUtf8(name, character);
  return name.empty() ? session_.view().suggestedFile.string() : name;
}

}  // namespace tictactoe
