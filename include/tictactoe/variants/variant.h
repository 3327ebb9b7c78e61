#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tictactoe/core/position.h"

namespace tictactoe {

/// By the options' names.
using OptionValues = std::map<std::string, int>;

/// The numbers that one game of a variant is played with.
struct Settings {
  /// As a default win length: as many as the shorter side has cells.
  static constexpr int kShorterSide = Geometry::kMaxSide;

  int rows = 3;
  int cols = 3;
  int winLength = kShorterSide;
  int seats = 2;
  int boards = 1;
  OptionValues options{};  ///< `settingsFor` fills in each of the variant's.

  /// Throws `std::invalid_argument` if there is no such value.
  [[nodiscard]] int option(const std::string& name) const;

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// Which settings a player may change.
struct Adjustable {
  bool size = false;
  bool winLength = false;
  bool seats = false;
  bool boards = false;
  bool squareOnly = false;  ///< Rows and columns must be equal.
  int minSide = 2;
  int maxSide = Geometry::kMaxSide;
};

/// How a variant explains itself to every front end. All of it is optional. Front ends read it
/// through `GameView`, so its words must name no key, sign or colour.
///
/// In all its words, `{win}` stands for the win length, `{rows}`, `{cols}` and `{boards}` for those
/// settings, and an option's name in braces for its value. A function that depends on an option
/// reads it from the state, where the rules have put it. The other members cannot depend on one.
struct Look {
  /// Follows the board's size in the heading.
  std::string goal = "{win} in a row";

  /// If empty, seats are called by their marks, or "Player 1" and so on where they own none.
  std::vector<std::string> seatNames{};

  std::string layerName = "Layer";

  /// If not 0, the board is ruled into sub-boards with sides of this length.
  int subBoardSide = 0;

  /// A move is named by its column alone, which then has at most one playable cell.
  bool movesByColumn = false;

  /// If the board or sub-board of `cell` is out of play: who won it, or `Mark::None` for nobody.
  std::function<std::optional<Mark>(const State& state, Cell cell)> closedBy{};

  /// Whether the mark on `cell` is about to leave the board.
  std::function<bool(const State& state, Cell cell)> isFading{};

  /// Whether to highlight `cell` in a won game, besides the cells of `Rules::winningCells`.
  std::function<bool(const State& state, Cell cell)> isPartOfWin{};

  /// A sentence on why a move on the board was refused. If it is empty, the usual one is shown.
  std::function<std::string(const State& state, Move move)> whyRefused{};

  /// A few words beside the status. Without them, the `score` is given there.
  std::function<std::string(const State& state)> note{};

  /// What the mover is to do next. It follows the note until the game is over.
  std::function<std::string(const State& state)> prompt{};

  /// What people call the game, such as "Connect Four". If empty, the variant's name is shown.
  std::string title{};

  /// All that a newcomer must know, in a few sentences. If empty, the summary is shown.
  std::string rules{};

  /// A sentence on why the game has ended. `{mover}` stands for whoever moved last, and
  /// `{which-loses}` for ", which loses" if they have lost. If it is empty, a line or a full board
  /// is given as the reason, where there is one.
  std::function<std::string(const Position& position)> whyEnded{};

  /// A seat's points in this game, and what they are called.
  std::function<int(const State& state, Seat seat)> score{};
  std::string scoreName = "score";

  /// Whether the mark on `cell` has helped to score.
  std::function<bool(const Position& position, Cell cell)> hasScored{};

  /// Where marks slide along drawn lines: whether one joins these two neighbouring cells.
  std::function<bool(Coord one, Coord other)> areLinked{};
};

/// A whole number of a variant's own, such as how many marks stay on the board.
struct Option {
  std::string name;     ///< As typed after `--option`: lower-case letters, digits and `-`.
  std::string summary;  ///< A few words on what it sets.
  int byDefault = 0;
  int least = 0;
  int most = 0;

  /// A new game in the program draws it at random, unless it is given.
  bool isSeed = false;
};

/// One entry of a `Catalogue`: a name, settings, rules and a look. It is a definition, which the
/// library never changes. So you may copy one, and change any part of the copy.
struct Variant {
  std::string name;     ///< As typed after `--variant`, and as written in saved games.
  std::string summary;  ///< The rules in one line.
  Settings defaults{};
  Adjustable adjustable{};

  /// Gets its settings from `settingsFor`, so they fit `adjustable`, and have a value in range for
  /// each option. It may refuse more by throwing `std::invalid_argument`.
  ///
  /// The same settings must always give the same game, because a saved game is only those and its
  /// moves. For a random set-up, take the seed from an `Option`.
  std::function<std::shared_ptr<const Rules>(const Settings& settings)> makeRules{};

  Look look{};

  /// Other names that find it, in lower case. A variant that really has such a name comes first.
  std::vector<std::string> otherNames{};

  std::vector<Option> options{};
};

struct BoardSize {
  int rows = 0;
  int cols = 0;
};

/// The settings that somebody asked for. The variant's defaults fill the gaps.
struct Choices {
  std::optional<BoardSize> size{};
  std::optional<int> winLength{};
  std::optional<int> seats{};
  std::optional<int> boards{};
  OptionValues options{};
};

/// Throws `std::invalid_argument`, with a message for players, if `variant` cannot take a choice.
[[nodiscard]] Settings settingsFor(const Variant& variant, const Choices& choices = {});

/// What a decorated variant says of itself. See `Look`.
struct Words {
  std::optional<std::string> goal{};  ///< If it is left out, the old goal stays.
  std::string title{};
  std::string rules{};
};

/// A copy of `base`, with `decorate` around its rules. It keeps none of the old names, and neither
/// the old title nor the old rules, which tell of another game.
[[nodiscard]] Variant withDecorator(
    const Variant& base, std::string name, std::string summary,
    const std::function<std::shared_ptr<const Rules>(std::shared_ptr<const Rules>)>& decorate,
    const Words& words = {});

/// The ordinary game with these settings: where most `makeRules` functions start.
[[nodiscard]] std::shared_ptr<const Rules> standardRules(const Settings& settings);

}  // namespace tictactoe
