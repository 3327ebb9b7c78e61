// The one place that names the variants.

#include "tictactoe/core/standard_rules.h"
#include "tictactoe/variants/catalogue.h"
#include "tictactoe/variants/exact_run.h"
#include "tictactoe/variants/gravity.h"
#include "tictactoe/variants/misere.h"
#include "tictactoe/variants/wild.h"
#include "variants/connect6.h"
#include "variants/cube.h"
#include "variants/notakto.h"
#include "variants/numerical.h"
#include "variants/order_and_chaos.h"
#include "variants/pente.h"
#include "variants/sos.h"
#include "variants/three_mens_morris.h"
#include "variants/torus.h"
#include "variants/ultimate.h"
#include "variants/vanishing.h"

namespace tictactoe {
namespace {

constexpr Adjustable kAnyBoard{.size = true, .winLength = true};
constexpr Adjustable kAnyBoardAndSeats{.size = true, .winLength = true, .seats = true};

/// The standard rules inside these decorators, outermost first.
template <typename Outer, typename... Inner>
std::shared_ptr<const Rules> decorated(const Settings& settings) {
  if constexpr (sizeof...(Inner) == 0) {
    return std::make_shared<Outer>(standardRules(settings));
  } else {
    return std::make_shared<Outer>(decorated<Inner...>(settings));
  }
}

template <typename FixedRules>
std::shared_ptr<const Rules> fixed(const Settings& /*settings*/) {
  return std::make_shared<FixedRules>();
}

std::shared_ptr<const Rules> onTorus(const Settings& settings) {
  return std::make_shared<StandardRules>(torus(settings.rows, settings.cols, settings.winLength),
                                         settings.seats);
}

std::shared_ptr<const Rules> inCube(const Settings& settings) {
  return std::make_shared<StandardRules>(cube(settings.rows, settings.winLength), settings.seats);
}

}  // namespace

Catalogue Catalogue::standard() {
  Catalogue catalogue;
  catalogue.add({.name = "classic",
                 .summary = "Enough marks in a row win. A full board is a draw.",
                 .adjustable = kAnyBoardAndSeats,
                 .makeRules = standardRules});
  catalogue.add({.name = "misere",
                 .summary = "Whoever makes a line loses.",
                 .adjustable = kAnyBoardAndSeats,
                 .makeRules = decorated<Misere>,
                 .look = {.goal = "{win} in a row loses"}});
  catalogue.add({.name = "wild",
                 .summary = "Either player places X or O. Whoever makes a line wins.",
                 .adjustable = kAnyBoard,
                 .makeRules = decorated<Wild>});
  catalogue.add({.name = "misere-wild",
                 .summary = "Either player places X or O. Whoever makes a line loses.",
                 .adjustable = kAnyBoard,
                 .makeRules = decorated<Misere, Wild>,
                 .look = {.goal = "{win} in a row loses"}});
  catalogue.add({.name = "gravity",
                 .summary = "Marks fall to the lowest empty cell of their column. A line wins.",
                 .defaults = {.rows = 6, .cols = 7, .winLength = 4},
                 .adjustable = kAnyBoardAndSeats,
                 .makeRules = decorated<Gravity>,
                 .look = {.movesByColumn = true},
                 .otherNames = {"connect4", "connect-four"}});
  catalogue.add({.name = "gomoku",
                 .summary = "Five or more in a row win, on a large board.",
                 .defaults = {.rows = 15, .cols = 15, .winLength = 5},
                 .adjustable = kAnyBoard,
                 .makeRules = standardRules});
  catalogue.add({.name = "gomoku-exact",
                 .summary = "Exactly five in a row win. A longer run counts for nothing.",
                 .defaults = {.rows = 15, .cols = 15, .winLength = 5},
                 .adjustable = kAnyBoard,
                 .makeRules = decorated<ExactRun>,
                 .look = {.goal = "{win} in a row exactly"}});
  catalogue.add({.name = "torus",
                 .summary = "A line wins, and lines wrap around both edges.",
                 .defaults = {.rows = 5, .cols = 5, .winLength = 4},
                 .adjustable = kAnyBoardAndSeats,
                 .makeRules = onTorus});
  catalogue.add({.name = "cube",
                 .summary = "A line wins, within a layer or straight through the layers.",
                 .defaults = {.rows = 4, .cols = 4},
                 .adjustable = {.size = true,
                                .winLength = true,
                                .seats = true,
                                .squareOnly = true,
                                .minSide = 3,
                                .maxSide = 8},
                 .makeRules = inCube});
  catalogue.add(
      {.name = "notakto",
       .summary = "Both place X. A line closes its board. Whoever closes the last board loses.",
       .defaults = {.boards = 3},
       .adjustable = {.boards = true},
       .makeRules =
           [](const Settings& settings) { return std::make_shared<Notakto>(settings.boards); },
       .look = {.goal = "{win} in a row closes a board; closing the last loses",
                .layerName = "Board",
                .closedBy = Notakto::closedBy}});
  catalogue.add(
      {.name = "order-and-chaos",
       .summary =
           "Both place X or O. Any run of exactly five wins for Order, a full board for Chaos.",
       .defaults = {.rows = 6, .cols = 6, .winLength = 5},
       .makeRules = decorated<OrderAndChaos, ExactRun, Wild>,
       .look = {.goal = "Order needs {win} in a row exactly", .seatNames = {"Order", "Chaos"}}});
  catalogue.add(
      {.name = "numerical",
       .summary = "Odd digits against even, each used once. Filling a line that sums to 15 wins.",
       .makeRules = fixed<Numerical>,
       .look = {.goal = "{win} in a row adding up to 15"}});
  catalogue.add(
      {.name = "vanishing",
       .summary = "Your fourth mark removes your oldest. A line wins; 60 moves make a draw.",
       .makeRules = decorated<Vanishing>,
       .look = {.isFading = Vanishing::isFading}});
  catalogue.add(
      {.name = "ultimate",
       .summary =
           "A move's place picks the sub-board for the reply. Three won sub-boards in a line win.",
       .defaults = {.rows = 9, .cols = 9, .winLength = 3},
       .makeRules = fixed<Ultimate>,
       .look = {.goal = "{win} in a row of won sub-boards",
                .subBoardSide = 3,
                .closedBy = Ultimate::closedBy,
                .isPartOfWin = Ultimate::isPartOfWin}});
  catalogue.add(
      {.name = "three-mens-morris",
       .summary =
           "Place three marks each, then slide one a turn to a neighbouring cell. A line wins.",
       .makeRules = decorated<ThreeMensMorris>,
       .look = {.whyRefused = ThreeMensMorris::whyRefused, .prompt = ThreeMensMorris::prompt},
       .givesWay = true});
  catalogue.add(
      {.name = "connect6",
       .summary = "X places one mark, then each player places two a turn. Six in a row win.",
       .defaults = {.rows = 19, .cols = 19, .winLength = 6},
       .adjustable = kAnyBoard,
       .makeRules = decorated<Connect6>,
       .look = {.prompt = Connect6::prompt},
       .givesWay = true});
  catalogue.add(
      {.name = "pente",
       .summary =
           "Flanking two marks captures them. Five in a row win, and so do five captured pairs.",
       .defaults = {.rows = 19, .cols = 19, .winLength = 5},
       .adjustable = kAnyBoard,
       .makeRules = decorated<Pente>,
       .look = {.goal = "{win} in a row or 5 captured pairs", .note = Pente::note},
       .givesWay = true});
  catalogue.add(
      {.name = "sos",
       .summary = "Place S or O. Each SOS scores, and you move again. The higher score wins.",
       .defaults = {.rows = 5, .cols = 5, .winLength = 3},
       .adjustable = {.size = true},
       .makeRules =
           [](const Settings& settings) {
             return std::make_shared<Sos>(
                 Geometry::grid(settings.rows, settings.cols, settings.winLength));
           },
       .look = {.goal = "each SOS scores", .note = Sos::note},
       .givesWay = true});
  return catalogue;
}

}  // namespace tictactoe
