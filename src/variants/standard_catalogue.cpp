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

Variant classic() {
  return {.name = "classic",
          .summary = "Enough marks in a row win. A full board is a draw.",
          .adjustable = kAnyBoardAndSeats,
          .makeRules = standardRules,
          .look = {.title = "Tic-Tac-Toe",
                   .rules = "Take turns to mark an empty cell. Whoever has {win} or more marks in "
                            "a row, across, down or diagonally, wins. A full board is a draw."}};
}

Variant misere() {
  return {.name = "misere",
          .summary = "Whoever makes a line loses.",
          .adjustable = kAnyBoardAndSeats,
          .makeRules = decorated<Misere>,
          .look = {
              .goal = "{win} in a row loses",
              .title = "Misere Tic-Tac-Toe",
              .rules =
                  "Take turns to mark an empty cell. Whoever has {win} or more marks in a row, "
                  "across, down or diagonally, loses, and the game ends. A full board is a draw."}};
}

Variant wild() {
  return {.name = "wild",
          .summary = "Either player places X or O. Whoever makes a line wins.",
          .adjustable = kAnyBoard,
          .makeRules = decorated<Wild>,
          .look = {.title = "Wild Tic-Tac-Toe",
                   .rules = "On your turn, choose X or O and put it on an empty cell. Whoever "
                            "completes {win} or more equal marks in a row wins, no matter who "
                            "placed the others. A full board is a draw."}};
}

Variant misereWild() {
  return {.name = "misere-wild",
          .summary = "Either player places X or O. Whoever makes a line loses.",
          .adjustable = kAnyBoard,
          .makeRules = decorated<Misere, Wild>,
          .look = {.goal = "{win} in a row loses",
                   .title = "Misere Wild Tic-Tac-Toe",
                   .rules = "On your turn, choose X or O and put it on an empty cell. Whoever "
                            "completes {win} or more equal marks in a row loses, no matter who "
                            "placed the others. A full board is a draw."}};
}

Variant gravity() {
  return {.name = "gravity",
          .summary = "Connect Four: marks fall down their column. A line wins.",
          .defaults = {.rows = 6, .cols = 7, .winLength = 4},
          .adjustable = kAnyBoardAndSeats,
          .makeRules = decorated<Gravity>,
          .look = {.movesByColumn = true,
                   .title = "Connect Four",
                   .rules = "Take turns to choose a column. Your mark falls to its lowest empty "
                            "cell. Whoever has {win} or more marks in a row, across, down or "
                            "diagonally, wins. A full board is a draw."},
          .otherNames = {"connect4", "connect-four"}};
}

Variant gomoku() {
  return {.name = "gomoku",
          .summary = "A long line wins, on a large board.",
          .defaults = {.rows = 15, .cols = 15, .winLength = 5},
          .adjustable = kAnyBoard,
          .makeRules = standardRules,
          .look = {.title = "Gomoku", .rules = classic().look.rules}};
}

Variant gomokuExact() {
  return {.name = "gomoku-exact",
          .summary = "A line of the exact length wins. A longer run counts for nothing.",
          .defaults = {.rows = 15, .cols = 15, .winLength = 5},
          .adjustable = kAnyBoard,
          .makeRules = decorated<ExactRun>,
          .look = {.goal = "{win} in a row exactly",
                   .title = "Exact Gomoku",
                   .rules = "Take turns to mark an empty cell. Whoever has exactly {win} marks in "
                            "a row, across, down or diagonally, wins. A longer run counts for "
                            "nothing. A full board is a draw."}};
}

Variant torusGame() {
  return {.name = "torus",
          .summary = "A line wins, and lines wrap around both edges.",
          .defaults = {.rows = 5, .cols = 5, .winLength = 4},
          .adjustable = kAnyBoardAndSeats,
          .makeRules = onTorus,
          .look = {.goal = "{win} in a row with wrap-around",
                   .title = "Torus Tic-Tac-Toe",
                   .rules = "Take turns to mark an empty cell. Whoever has {win} or more marks in "
                            "a row wins. A row, a column or a diagonal that leaves by one edge "
                            "goes on at the opposite one. A full board is a draw."}};
}

Variant cubeGame() {
  return {
      .name = "cube",
      .summary = "A line wins, within a layer or straight through the layers.",
      .defaults = {.rows = 4, .cols = 4},
      .adjustable = {.size = true,
                     .winLength = true,
                     .seats = true,
                     .squareOnly = true,
                     .minSide = 3,
                     .maxSide = 8},
      .makeRules = inCube,
      .look = {
          .title = "3D Tic-Tac-Toe",
          .rules =
              "The {rows} layers are stacked to make a cube. Take turns to mark an empty cell. "
              "Whoever has {win} or more marks in a straight line wins: within a layer, straight "
              "through the layers, or diagonally through them. A full cube is a draw."}};
}

Variant notakto() {
  return {.name = "notakto",
          .summary = "Both place X. A line closes its board. Whoever closes the last board loses.",
          .defaults = {.boards = 3},
          .adjustable = {.boards = true},
          .makeRules =
              [](const Settings& settings) { return std::make_shared<Notakto>(settings.boards); },
          .look = {.goal = "{win} in a row closes a board; closing the last loses",
                   .layerName = "Board",
                   .closedBy = Notakto::closedBy,
                   .title = "Notakto",
                   .rules = "The number of boards is {boards}. Take turns to put an X on any open "
                            "one. Three in a row close a board, and nobody can play there again. "
                            "Whoever closes the last board loses.",
                   .whyEnded = Notakto::whyEnded}};
}

Variant orderAndChaos() {
  return {
      .name = "order-and-chaos",
      .summary =
          "Both place X or O. Any run of exactly five wins for Order, a full board for Chaos.",
      .defaults = {.rows = 6, .cols = 6, .winLength = 5},
      .makeRules = decorated<OrderAndChaos, ExactRun, Wild>,
      .look = {.goal = "Order needs exactly {win} in a row, Chaos a full board",
               .seatNames = {"Order", "Chaos"},
               .title = "Order and Chaos",
               .rules = "Order starts. On your turn, choose X or O and put it on an empty cell. "
                        "Order wins when anybody makes exactly {win} equal marks in a row, and a "
                        "longer run does not count. Chaos wins if the board fills without that.",
               .whyEnded = OrderAndChaos::whyEnded}};
}

Variant numerical() {
  return {
      .name = "numerical",
      .summary = "Odd digits against even, each used once. Filling a line that sums to 15 wins.",
      .makeRules = fixed<Numerical>,
      .look = {
          .goal = "{win} in a row adding up to 15",
          .whyRefused = Numerical::whyRefused,
          .title = "Numerical Tic-Tac-Toe",
          .rules =
              "The first player has the digits 1, 3, 5, 7 and 9, and the second has 2, 4, 6 and 8. "
              "Take turns to put an unused digit on an empty cell. Whoever fills a line that adds "
              "up to 15 wins, no matter who placed the other digits. A full board is a draw.",
          .whyEnded = Numerical::whyEnded}};
}

Variant vanishing() {
  return {.name = "vanishing",
          .summary = "You keep only your newest marks. A line wins; 60 moves make a draw.",
          .makeRules =
              [](const Settings& settings) {
                return std::make_shared<Vanishing>(standardRules(settings),
                                                   settings.option("keep"));
              },
          .look = {.isFading = Vanishing::isFading,
                   .whyRefused = Vanishing::whyRefused,
                   .prompt = Vanishing::prompt,
                   .title = "Vanishing Tic-Tac-Toe",
                   .rules = "Take turns to mark an empty cell. You keep only {keep} marks: each "
                            "further one makes your oldest vanish, and cannot go on that cell. "
                            "Whoever then has {win} in a row wins. After 60 moves it is a draw.",
                   .whyEnded = Vanishing::whyEnded},
          .options = {{.name = "keep",
                       .summary = "the marks that each seat keeps",
                       .byDefault = 3,
                       .least = 3,
                       .most = Vanishing::kMostKept}}};
}

Variant ultimate() {
  return {
      .name = "ultimate",
      .summary =
          "Nine small boards. Your move decides where the reply goes. Win three boards in a line.",
      .defaults = {.rows = 9, .cols = 9, .winLength = 3},
      .makeRules = fixed<Ultimate>,
      .look = {.goal = "{win} in a row of won sub-boards",
               .subBoardSide = 3,
               .closedBy = Ultimate::closedBy,
               .isPartOfWin = Ultimate::isPartOfWin,
               .whyRefused = Ultimate::whyRefused,
               .prompt = Ultimate::prompt,
               .title = "Ultimate Tic-Tac-Toe",
               .rules = "Three in a row win a sub-board. Where you play within a sub-board sends "
                        "the other player to the sub-board in that place: a top left cell sends "
                        "them to the top left sub-board. A won or full sub-board is closed, and "
                        "whoever is sent there may choose any open one. Three won sub-boards in a "
                        "line win the game. If all are closed first, it is a draw.",
               .whyEnded = Ultimate::whyEnded}};
}

Variant threeMensMorris() {
  return {
      .name = "three-mens-morris",
      .summary =
          "Place three marks each, then slide one a turn along the lines. Three in a row win.",
      .makeRules = decorated<ThreeMensMorris>,
      .look = {.whyRefused = ThreeMensMorris::whyRefused,
               .prompt = ThreeMensMorris::prompt,
               .title = "Three Men's Morris",
               .rules =
                   "Take turns to place three marks each. After that, choose one of your marks and "
                   "slide it one step to an empty cell: along a row, along a column, or between "
                   "the centre and a corner. Three in a row win. After 60 turns it is a draw.",
               .whyEnded = ThreeMensMorris::whyEnded,
               .areLinked = ThreeMensMorris::areLinked}};
}

Variant connect6() {
  return {.name = "connect6",
          .summary = "X places one mark, then each player places two a turn. A long line wins.",
          .defaults = {.rows = 19, .cols = 19, .winLength = 6},
          .adjustable = kAnyBoard,
          .makeRules = decorated<Connect6>,
          .look = {.prompt = Connect6::prompt,
                   .title = "Connect6",
                   .rules = "X starts with one mark. After that, each player places two marks in a "
                            "turn. Whoever has {win} or more marks in a row, across, down or "
                            "diagonally, wins. A full board is a draw."}};
}

Variant pente() {
  return {
      .name = "pente",
      .summary = "Flanking two marks captures them. A line wins, and so do enough captured pairs.",
      .defaults = {.rows = 19, .cols = 19, .winLength = 5},
      .adjustable = kAnyBoard,
      .makeRules =
          [](const Settings& settings) {
            return std::make_shared<Pente>(standardRules(settings), settings.option("pairs"));
          },
      .look = {.goal = "{win} in a row or a capture count of {pairs}",
               .title = "Pente",
               .rules = "Take turns to mark an empty cell. If your new mark and another of yours "
                        "enclose exactly two of the other player's, as in X O O X, you capture "
                        "that pair, and it leaves the board. Moving in between two marks is safe. "
                        "You win with {win} or more in a row, or when your count of captured pairs "
                        "reaches {pairs}. A full board is a draw.",
               .whyEnded = Pente::whyEnded,
               .score = Pente::pairsOf,
               .scoreName = "pairs captured"},
      .options = {{.name = "pairs",
                   .summary = "the captured pairs that win",
                   .byDefault = 5,
                   .least = 1,
                   .most = 9}}};
}

Variant sos() {
  return {
      .name = "sos",
      .summary = "Place S or O. Each SOS scores, and you move again. The higher score wins.",
      .defaults = {.rows = 5, .cols = 5, .winLength = 3},
      .adjustable = {.size = true},
      .makeRules =
          [](const Settings& settings) {
            return std::make_shared<Sos>(
                Geometry::grid(settings.rows, settings.cols, settings.winLength));
          },
      .look = {
          .goal = "each SOS scores",
          .prompt = Sos::prompt,
          .title = "SOS",
          .rules =
              "On your turn, choose S or O and put it on an empty cell. Each SOS that you "
              "complete, across, down or diagonally, scores one point, and you then move again. "
              "When the board is full, the higher score wins, and equal scores are a draw.",
          .whyEnded = Sos::whyEnded,
          .score = Sos::scoreOf,
          .hasScored = Sos::hasScored}};
}

}  // namespace

Catalogue Catalogue::standard() {
  Catalogue catalogue;
  catalogue.add(classic());
  catalogue.add(misere());
  catalogue.add(wild());
  catalogue.add(misereWild());
  catalogue.add(gravity());
  catalogue.add(gomoku());
  catalogue.add(gomokuExact());
  catalogue.add(torusGame());
  catalogue.add(cubeGame());
  catalogue.add(notakto());
  catalogue.add(orderAndChaos());
  catalogue.add(numerical());
  catalogue.add(vanishing());
  catalogue.add(ultimate());
  catalogue.add(threeMensMorris());
  catalogue.add(connect6());
  catalogue.add(pente());
  catalogue.add(sos());
  return catalogue;
}

}  // namespace tictactoe
