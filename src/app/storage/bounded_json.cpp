#include "storage/bounded_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <iterator>
#include <vector>

#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

using nlohmann::json;

constexpr std::size_t kDeepestNesting = 8;
constexpr int kMostValues = 10'000;
constexpr int kLongestValue = 100'000;
constexpr int kLongestGap = 2'000;

/// Hands the text to the parser, and counts its lines. The parser keeps several copies of what it
/// has read since the last string or number, and says nothing meanwhile. So that part is kept
/// short.
class ShortValues final : public std::streambuf {
 public:
  explicit ShortValues(std::streambuf& text) : text_(text) {}

  void startValue() { length_ = 0; }

  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] bool hasEnded() const { return last_ == traits_type::eof(); }

 private:
  int_type uflow() override {
    const auto isSpace = [](int_type byte) {
      return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
    };
    const bool skipsSpace = length_ > kLongestGap && isSpace(last_);
    do {
      if (last_ == '\n') ++line_;
      last_ = text_.sbumpc();
    } while (skipsSpace && isSpace(last_));

    if (last_ == 0) throw InputError("it is damaged, or no saved game: it holds a zero byte");
    if (++length_ > kLongestValue) throw InputError("it holds a value that is far too long");
    return last_;
  }

  std::streambuf& text_;
  int_type last_ = ' ';
  int length_ = 0;
  int line_ = 1;
};

/// Builds the document from the parser's events, and refuses it as soon as it passes a limit.
class BoundedBuilder final : public json::json_sax_t {
 public:
  BoundedBuilder(ShortValues& text, const std::string& listKey, BoundedJson& result)
      : text_(text), listKey_(listKey), result_(result) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool binary(binary_t& value) override { return add(value); }
  bool start_object(std::size_t /*size*/) override { return add(json::object()); }
  bool start_array(std::size_t /*size*/) override { return add(json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& key) override {
    if (open_.back()->contains(key)) throw InputError("it has the key " + inQuotes(key) + " twice");
    key_ = key;
    if (open_.size() == 1) inList_ = key == listKey_;
    return true;
  }

  bool string(string_t& value) override {
    text_.startValue();
    if (!inList_ || open_.size() != 2) return add(value);
    std::ranges::replace_copy(value, std::back_inserter(result_.listItems), '\n', '?');
    result_.listItems += '\n';
    return true;
  }

  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                   const json::exception& error) override {
    constexpr int kNumberOverflow = 406;
    if (error.id == kNumberOverflow) throw InputError("it holds a number that is too large");
    if (std::string_view(error.what()).find("ill-formed UTF-8") != std::string_view::npos) {
      throw InputError("it is not valid text; save it as UTF-8");
    }
    if (!text_.hasEnded()) {
      throw InputError(
          fmt::format("it is damaged, or no saved game: line {} is not valid JSON", text_.line()));
    }
    throw InputError(values_ == 0 ? "it is empty" : "it is cut short: the JSON ends too soon");
  }

 private:
  bool add(const json& value) {
    if (++values_ > kMostValues) {
      throw InputError("it holds too many values that are not moves in quotes");
    }
    if (value.is_number()) text_.startValue();

    json* place = &result_.document;
    if (!open_.empty()) {
      place = open_.back()->is_array() ? &open_.back()->emplace_back() : &(*open_.back())[key_];
    }
    *place = value;
    if (value.is_structured()) open_.push_back(place);
    if (open_.size() > kDeepestNesting) {
      throw InputError(fmt::format("it nests more than {} deep", kDeepestNesting));
    }
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  ShortValues& text_;
  const std::string& listKey_;
  BoundedJson& result_;
  std::vector<json*> open_;  ///< The objects and arrays that have not ended, outermost first.
  std::string key_;
  bool inList_ = false;
  int values_ = 0;
};

}  // namespace

BoundedJson readBoundedJson(std::streambuf& text, const std::string& listKey) {
  BoundedJson result;
  ShortValues shortValues(text);
  BoundedBuilder builder(shortValues, listKey, result);
  std::istream stream(&shortValues);
  json::sax_parse(stream, &builder);
  return result;
}

}  // namespace tictactoe
