#include "tictactoe/variants/variant.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "tictactoe/core/standard_rules.h"
#include "variants/option_list.h"

namespace tictactoe {
namespace {

constexpr int kMaxBoards = 9;

void requireTaken(const Variant& variant, bool taken, const std::string& setting) {
  if (!taken) throw std::invalid_argument(variant.name + " does not take " + setting);
}

int inRange(const std::string& setting, int value, int least, int most) {
  if (value >= least && value <= most) return value;
  throw std::invalid_argument(setting + " must be from " + std::to_string(least) + " to " +
                              std::to_string(most));
}

/// A smaller board shortens the default until it fits the shorter side. But if the variant's own
/// board has lines longer than its shorter side, they need only fit the longer one.
int defaultWinLength(const Settings& defaults, int rows, int cols) {
  const bool runsLengthwise = defaults.winLength != Settings::kShorterSide &&
                              defaults.winLength > std::min(defaults.rows, defaults.cols) &&
                              defaults.winLength <= std::max(defaults.rows, defaults.cols);
  return std::min(defaults.winLength, runsLengthwise ? std::max(rows, cols) : std::min(rows, cols));
}

OptionValues optionsFor(const Variant& variant, const OptionValues& chosen) {
  OptionValues values;
  for (const Option& option : variant.options) values[option.name] = option.byDefault;
  for (const auto& [name, value] : chosen) {
    if (const std::string fault = whyNotAnOption(variant, name, value); !fault.empty()) {
      throw std::invalid_argument(fault);
    }
    values[name] = value;
  }
  return values;
}

}  // namespace

int Settings::option(const std::string& name) const {
  if (options.contains(name)) return options.at(name);
  std::string message = "the settings have no option '" + name + "'";
  if (options.empty()) message += "; declare it in the variant, and get them from settingsFor";
  for (const auto& [known, value] : options) message += "; they have " + known;
  throw std::invalid_argument(message);
}

Settings settingsFor(const Variant& variant, const Choices& choices) {
  const Adjustable& adjustable = variant.adjustable;
  Settings settings = variant.defaults;

  if (choices.size) {
    requireTaken(variant, adjustable.size, "a size: its board is fixed");
    requireTaken(variant, !adjustable.squareOnly || choices.size->rows == choices.size->cols,
                 "a size with unequal sides");
    // A default side is always allowed, even a single row.
    const auto side = [&](int asked, int byDefault) {
      return asked == byDefault
                 ? asked
                 : inRange("each side of the size", asked, adjustable.minSide, adjustable.maxSide);
    };
    settings.rows = side(choices.size->rows, settings.rows);
    settings.cols = side(choices.size->cols, settings.cols);
  }
  settings.winLength = defaultWinLength(variant.defaults, settings.rows, settings.cols);
  if (choices.winLength) {
    requireTaken(variant, adjustable.winLength, "a win length: it is fixed");
    settings.winLength = inRange("on this board the win length", *choices.winLength, 2,
                                 std::max(settings.rows, settings.cols));
  }
  if (choices.seats && *choices.seats != settings.seats) {
    requireTaken(variant, adjustable.seats,
                 "that many players: it is for " + std::to_string(settings.seats));
    settings.seats = inRange("the number of players", *choices.seats, 2, kMaxSeats);
  }
  if (choices.boards) {
    requireTaken(variant, adjustable.boards, "a number of boards");
    settings.boards = inRange("the number of boards", *choices.boards, 1, kMaxBoards);
  }
  settings.options = optionsFor(variant, choices.options);
  return settings;
}

Variant withDecorator(
    const Variant& base, std::string name, std::string summary,
    const std::function<std::shared_ptr<const Rules>(std::shared_ptr<const Rules>)>& decorate,
    const Words& words) {
  if (!decorate) throw std::invalid_argument(name + " needs a decorator");
  Variant copy = base;
  copy.name = std::move(name);
  copy.summary = std::move(summary);
  copy.otherNames.clear();
  copy.makeRules = [decorate, makeInner = base.makeRules](const Settings& settings) {
    return decorate(makeInner(settings));
  };
  copy.look.goal = words.goal.value_or(base.look.goal);
  copy.look.title = words.title;
  copy.look.rules = words.rules;
  return copy;
}

std::shared_ptr<const Rules> standardRules(const Settings& settings) {
  // On a board whose longer side is the largest, that number is a win length like any other.
  const auto [shorter, longer] = std::minmax(settings.rows, settings.cols);
  const bool meansShorterSide =
      settings.winLength == Settings::kShorterSide && longer < Settings::kShorterSide;
  const int winLength = meansShorterSide ? shorter : settings.winLength;
  return std::make_shared<StandardRules>(Geometry::grid(settings.rows, settings.cols, winLength),
                                         settings.seats);
}

}  // namespace tictactoe
