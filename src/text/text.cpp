#include "text/text.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace tictactoe {
namespace {

constexpr char32_t kBadCharacter = 0xfffd;

/// utf8proc gives no width to a spacing mark, such as a Devanagari vowel sign, but terminals do.
int widthOf(int character) {
  return utf8proc_category(character) == UTF8PROC_CATEGORY_MC ? 1 : utf8proc_charwidth(character);
}

bool isDrawable(int character) {
  const bool isJoiner =
      character == 0x200c || character == 0x200d;  // Part of the spelling of many names.
  if (isJoiner) return true;
  const utf8proc_category_t category = utf8proc_category(character);
  return character != kBadCharacter && category != UTF8PROC_CATEGORY_CC &&
         category != UTF8PROC_CATEGORY_CF && category != UTF8PROC_CATEGORY_CN &&
         category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &character);
  text.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? character : kBadCharacter;
}

std::vector<Glyph> glyphsOf(std::string_view text) {
  std::vector<Glyph> glyphs;
  while (!text.empty()) {
    const auto character = static_cast<int>(takeCharacter(text));
    const int width = widthOf(character);
    if (!isDrawable(character) || (width == 0 && glyphs.empty())) {
      glyphs.push_back({"?"});
      continue;
    }
    if (width > 0) glyphs.push_back({"", width});
    appendUtf8(glyphs.back().text, static_cast<char32_t>(character));
  }
  return glyphs;
}

std::string printable(std::string_view text) {
  return clipped(text, std::numeric_limits<int>::max());
}

int displayWidth(std::string_view text) {
  int width = 0;
  for (const Glyph& glyph : glyphsOf(text)) width += glyph.width;
  return width;
}

std::string clipped(std::string_view text, int width) {
  const bool fits = displayWidth(text) <= width;
  int room = fits ? width : width - 3;
  std::string result;
  for (const Glyph& glyph : glyphsOf(text)) {
    room -= glyph.width;
    if (room < 0) break;
    result += glyph.text;
  }
  return fits ? result : result + std::string(std::clamp(width, 0, 3), '.');
}

std::vector<std::string> wrapped(const std::string& text, int width) {
  std::vector<std::string> lines(1);
  for (const std::string& word : split(text, ' ')) {
    if (!lines.back().empty() && displayWidth(lines.back() + " " + word) > width) {
      lines.emplace_back();
    }
    lines.back() += (lines.back().empty() ? "" : " ") + word;
  }
  return lines;
}

std::string inQuotes(std::string_view text) {
  constexpr int kWidth = 60;
  constexpr std::size_t kMostBytes = 400;
  return "'" + clipped(text.substr(0, kMostBytes), kWidth) + "'";
}

void appendUtf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char letter : text) {
    if (letter == separator) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  return parts;
}

std::optional<int> wholeNumber(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  int number = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
  if (error == std::errc::invalid_argument || stop != end) return std::nullopt;
  if (error == std::errc{}) return number;
  return text.starts_with('-') ? std::numeric_limits<int>::min() : std::numeric_limits<int>::max();
}

std::string counted(unsigned long long count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace tictactoe
