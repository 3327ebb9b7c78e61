#include "storage/bounded_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <vector>

#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

using nlohmann::json;

constexpr int kDeepestNesting = 8;
constexpr int kMostValues = 10'000;
constexpr std::size_t kLongestStretch = 100'000;

/// The parser says nothing until a value ends, and an error quotes all of it several times over.
/// So it gets the text only up to the first stretch that is too long.
std::string_view partToParse(std::string_view text) {
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t quote = std::min(text.find('"', start), text.size());
    if (quote - start > kLongestStretch) return text.substr(0, start + kLongestStretch);
    start = quote + 1;
  }
  return text;
}

std::string causeOf(const json::parse_error& error, std::string_view text) {
  if (std::string_view(error.what()).find("ill-formed UTF-8") != std::string_view::npos) {
    return "it is not valid text; save it as UTF-8";
  }
  if (error.byte > text.size()) {
    return text.empty() ? "it is empty" : "it is cut short: the JSON ends too soon";
  }
  const auto line = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n');
  return fmt::format("it is damaged, or no saved game: line {} is not valid JSON", line);
}

/// The parser's callback. It refuses what passes a limit, and takes the list's strings out.
struct Watch {
  const std::string& listKey;
  std::string& listItems;
  std::vector<std::set<std::string>> keysOfOpenObjects{};
  bool isInList = false;
  int values = 0;

  bool operator()(int depth, json::parse_event_t event, const json& parsed) {
    using Event = json::parse_event_t;
    if (event == Event::object_start) keysOfOpenObjects.emplace_back();
    if (event == Event::object_end) keysOfOpenObjects.pop_back();
    if (event == Event::key) noteKey(parsed.get<std::string>(), depth);
    if (event == Event::value && isInList && depth == 2 && parsed.is_string()) {
      std::ranges::replace_copy(parsed.get<std::string>(), std::back_inserter(listItems), '\n',
                                '?');
      listItems += '\n';
      return false;
    }

    const bool opens = event == Event::object_start || event == Event::array_start;
    if (opens && depth == kDeepestNesting) {
      throw InputError(fmt::format("it nests more than {} deep", kDeepestNesting));
    }
    if ((opens || event == Event::value) && ++values > kMostValues) {
      throw InputError("it holds too many values that are not moves in quotes");
    }
    return true;
  }

  void noteKey(const std::string& key, int depth) {
    if (!keysOfOpenObjects.back().insert(key).second) {
      throw InputError("it has the key " + inQuotes(key) + " twice");
    }
    if (depth == 1) isInList = key == listKey;
  }
};

}  // namespace

BoundedJson readBoundedJson(std::streambuf& source, const std::string& listKey) {
  std::string text(std::istreambuf_iterator<char>(&source), {});
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  if (text.find('\0') != std::string::npos) {  // The parser would take it for the end.
    throw InputError("it is damaged, or no saved game: it holds a zero byte");
  }

  const std::string_view part = partToParse(text);
  const bool isWhole = part.size() == text.size();
  BoundedJson result;
  try {
    result.document = json::parse(part, Watch{listKey, result.listItems});
  } catch (const json::parse_error& error) {
    if (isWhole || error.byte <= part.size()) throw InputError(causeOf(error, text));
  } catch (const json::out_of_range&) {
    throw InputError("it holds a number that is too large");
  }
  if (!isWhole) throw InputError("it holds a value or a gap that is far too long");
  return result;
}

}  // namespace tictactoe
