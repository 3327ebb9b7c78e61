#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tictactoe {

/// Removes the first character from UTF-8 `text`, and returns it. A broken byte gives U+FFFD.
char32_t takeCharacter(std::string_view& text);

/// One character as a terminal draws it: with its accents, one or two columns wide.
struct Glyph {
  std::string text;
  int width = 1;
};

/// Splits UTF-8 text. Control characters and broken bytes become `?`, so the result is safe to
/// draw.
std::vector<Glyph> glyphsOf(std::string_view text);

/// `text` with nothing in it that a terminal would act on.
std::string printable(std::string_view text);

int displayWidth(std::string_view text);

/// Printable, and cut to `width` columns with `...` if need be.
std::string clipped(std::string_view text, int width);

/// Breaks `text` at spaces into lines of at most `width` columns.
std::vector<std::string> wrapped(const std::string& text, int width);

/// Printable, short, and in single quotes: for showing a user's text in a message.
std::string inQuotes(std::string_view text);

void appendUtf8(std::string& text, char32_t character);

/// Changes ASCII letters only.
std::string lowerCase(std::string_view text);

std::string_view trimmed(std::string_view text);

std::vector<std::string> split(std::string_view text, char separator);

/// The whole of `text` as a decimal number. One that is too large becomes the largest `int`.
std::optional<int> wholeNumber(std::string_view text);

/// "1 move", "2 moves".
std::string counted(unsigned long long count, std::string_view noun);

}  // namespace tictactoe
