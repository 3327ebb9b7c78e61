#include "records/bounded_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "records/text_decoder.h"
#include "support/errors.h"
#include "support/text.h"

namespace tictactoe {
namespace {

using nlohmann::json;

constexpr int kDeepestNesting = 8;
constexpr int kMostValues = 10'000;
constexpr std::size_t kLongestValue = 100'000;
constexpr int kMostBlankLines = 20;

/// Collects the text as UTF-8, less its spare white space. The parser keeps copies of long values
/// and long gaps for its messages, so neither may reach it; nor may deep nesting.
class CompactText {
 public:
  void add(char32_t character) {
    if (character == 0) throw InputError("it is damaged, or no saved game: it holds a zero byte");
    // A name may hold this character, but the program writes it as an escape.
    if (character == kBadCharacter) throw InputError("it is not valid text; save it as UTF-8");
    if (!inString_ && (character == ' ' || character == '\t' || character == '\n')) {
      addGap(character);
      return;
    }
    blankLines_ = 0;
    appendUtf8(text_, character);
    if (!inString_) followStructure(character);
    if (text_.size() - valueStart_ > kLongestValue) {
      throw InputError("it holds a value that is far too long");
    }
    if (character == '"' && !escaped_) inString_ = !inString_;
    escaped_ = inString_ && character == '\\' && !escaped_;
  }

  std::string take() { return std::move(text_); }

 private:
  void addGap(char32_t character) {
    if (character == '\n' && ++blankLines_ <= kMostBlankLines) text_ += '\n';
    if (!text_.ends_with(' ') && !text_.ends_with('\n')) text_ += ' ';
  }

  void followStructure(char32_t character) {
    if (character == ',') valueStart_ = text_.size();
    if (character == ']' || character == '}') --depth_;
    if ((character == '[' || character == '{') && ++depth_ > kDeepestNesting) {
      throw InputError(fmt::format("it nests more than {} deep", kDeepestNesting));
    }
  }

  std::string text_;
  std::size_t valueStart_ = 0;
  int depth_ = 0;
  int blankLines_ = 0;
  bool inString_ = false;
  bool escaped_ = false;
};

std::string compactText(TextDecoder& decoder) {
  CompactText text;
  for (char32_t next = decoder.next(); next != TextDecoder::kEnd; next = decoder.next()) {
    text.add(next);
  }
  return text.take();
}

/// Watches the parser, and takes the list's strings out of its hands.
class Filter {
 public:
  Filter(const std::string& listKey, std::string& listItems)
      : listKey_(listKey), listItems_(listItems) {}

  bool keeps(int depth, json::parse_event_t event, const json& parsed) {
    using Event = json::parse_event_t;
    if (event == Event::value && depth == 2 && inList_ && parsed.is_string()) {
      const auto& item = parsed.get_ref<const std::string&>();
      std::ranges::replace_copy(item, std::back_inserter(listItems_), '\n', '?');
      listItems_ += '\n';
      return false;
    }
    if (++values_ > kMostValues) {
      throw InputError("it holds too many values that are not moves in quotes");
    }

    if (event == Event::object_start) keys_.emplace_back();
    if (event == Event::object_end) keys_.pop_back();
    if (event == Event::key) noteKey(depth, parsed.get<std::string>());
    return true;
  }

 private:
  void noteKey(int depth, const std::string& key) {
    if (!keys_.back().insert(key).second) {
      throw InputError(fmt::format("it has the key {} twice", inQuotes(key)));
    }
    if (depth == 1) inList_ = key == listKey_;
  }

  const std::string& listKey_;
  std::string& listItems_;
  std::vector<std::set<std::string>> keys_;  ///< Of each open object.
  bool inList_ = false;
  int values_ = 0;
};

}  // namespace

BoundedJson readBoundedJson(std::streambuf& bytes, std::uint64_t mostBytes,
                            const std::string& listKey) {
  TextDecoder decoder(bytes, mostBytes);
  const std::string text = compactText(decoder);
  if (trimmed(text).empty()) throw InputError("it is empty");

  std::string items;
  Filter filter(listKey, items);
  try {
    json document = json::parse(text, [&](int depth, json::parse_event_t event, json& parsed) {
      return filter.keeps(depth, event, parsed);
    });
    return {std::move(document), std::move(items)};
  } catch (const json::parse_error& error) {
    if (error.byte > text.size()) throw InputError("it is cut short: the JSON ends too soon");
    const auto line =
        1 + std::ranges::count(std::string_view(text).substr(0, error.byte - 1), '\n');
    throw InputError(
        fmt::format("it is damaged, or no saved game: line {} is not valid JSON", line));
  } catch (const json::out_of_range&) {
    throw InputError("it holds a number that is too large");
  }
}

}  // namespace tictactoe
