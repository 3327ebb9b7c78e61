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

/// The text as UTF-8, less its spare white space. The parser keeps copies of long values and long
/// gaps for its messages, so neither may reach it.
std::string compactText(TextDecoder& decoder) {
  std::string text;
  std::size_t valueStart = 0;
  bool inString = false;
  bool escaped = false;
  int blankLines = 0;
  for (char32_t character = decoder.next(); character != TextDecoder::kEnd;
       character = decoder.next()) {
    if (character == 0) throw InputError("it is damaged, or no saved game: it holds a zero byte");
    const bool isGap = !inString && (character == ' ' || character == '\t' || character == '\n');
    if (!isGap) blankLines = 0;
    if (character == '\n' && isGap && ++blankLines <= kMostBlankLines) text += '\n';
    if (isGap && !text.empty() && text.back() != ' ' && text.back() != '\n') text += ' ';
    if (isGap) continue;

    // A name may hold this character, but the program writes it as an escape.
    if (character == kBadCharacter) throw InputError("it is not valid text; save it as UTF-8");
    appendUtf8(text, character);
    if (!inString && character == ',') valueStart = text.size();
    if (text.size() - valueStart > kLongestValue)
      throw InputError("it holds a value that is far too long");
    if (character == '"' && !escaped) inString = !inString;
    escaped = inString && character == '\\' && !escaped;
  }
  return text;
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
    if (++values_ > kMostValues)
      throw InputError("it holds too many values that are not moves in quotes");
    if ((event == Event::object_start || event == Event::array_start) && depth >= kDeepestNesting) {
      throw InputError(fmt::format("it nests more than {} deep", kDeepestNesting));
    }
    if (event == Event::object_start) keys_.emplace_back();
    if (event == Event::object_end) keys_.pop_back();
    if (event == Event::key) noteKey(depth, parsed.get<std::string>());
    return true;
  }

 private:
  void noteKey(int depth, const std::string& key) {
    if (!keys_.back().insert(key).second)
      throw InputError(fmt::format("it has the key {} twice", inQuotes(key)));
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
