#include "tictactoe/variants/variant.h"

#include <algorithm>
#include <stdexcept>

#include "tictactoe/core/standard_rules.h"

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

}  // namespace

Settings settingsFor(const Variant& variant, const Choices& choices) {
  const Adjustable& adjustable = variant.adjustable;
  Settings settings = variant.defaults;

  if (choices.size) {
    requireTaken(variant, adjustable.size, "a size: its board is fixed");
    requireTaken(variant, !adjustable.squareOnly || choices.size->rows == choices.size->cols,
                 "a size with unequal sides");
    settings.rows = inRange("each side of the size", choices.size->rows, adjustable.minSide,
                            adjustable.maxSide);
    settings.cols = inRange("each side of the size", choices.size->cols, adjustable.minSide,
                            adjustable.maxSide);
  }
  settings.winLength = std::min({settings.winLength, settings.rows, settings.cols});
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
  return settings;
}

std::shared_ptr<const Rules> standardRules(const Settings& settings) {
  return std::make_shared<StandardRules>(
      Geometry::grid(settings.rows, settings.cols, settings.winLength), settings.seats);
}

}  // namespace tictactoe
