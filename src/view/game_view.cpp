#include "view/game_view.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "text/text.h"
#include "view/wording.h"

namespace tictactoe {
namespace {

/// How one kind of highlight is written.
struct Signs {
  const char* ifEmpty;
  const char* before;
  const char* after;
  const char* legend;
};

/// In the order of `Highlight`.
constexpr std::array<Signs, 6> kSigns{{{"·", "", "", ""},
                                       {"+", "+", "+", "+ playable"},
                                       {"░", "", "", "░ closed"},
                                       {"*", "*", "*", "* deciding line"},
                                       {"·", "~", "~", "~ about to vanish"},
                                       {"·", "(", ")", "( ) last move"}}};

class CellViewer {
 public:
  CellViewer(const Game& game, const GameLabels& labels)
      : game_(game), look_(labels.look), origin_(labels.origin), winning_(game.winningCells()) {}

  [[nodiscard]] CellView viewOf(Coord coord, bool startsLayer) const {
    const Cell cell = game_.rules().geometry().cellAt(coord);
    CellView view{.coord = coord,
                  .numbers = coord + Coord{origin_, origin_, origin_},
                  .mark = game_.board().at(cell)};
    if (look_.closedBy) view.closedBy = look_.closedBy(game_.position().state(), cell);
    view.highlight = view.mark == Mark::None ? highlightOfEmpty(cell, view.closedBy.has_value())
                                             : highlightOfMark(cell);
    if (look_.isPartOfWin && game_.outcome().isDecisive() &&
        look_.isPartOfWin(game_.position().state(), cell)) {
      view.highlight = Highlight::Winning;
    }
    addCaptions(view, startsLayer);
    return view;
  }

 private:
  [[nodiscard]] bool isPlayable(Cell cell) const {
    return std::ranges::any_of(game_.rules().marksOf(game_.toMove()), [&](Mark mark) {
      return game_.position().check({cell, mark}) == MoveResult::Accepted;
    });
  }

  [[nodiscard]] Highlight highlightOfEmpty(Cell cell, bool isClosed) const {
    if (isClosed) return Highlight::Closed;
    return isPlayable(cell) ? Highlight::Playable : Highlight::None;
  }

  [[nodiscard]] Highlight highlightOfMark(Cell cell) const {
    if (std::ranges::binary_search(winning_, cell)) return Highlight::Winning;
    if (isPlayable(cell)) return Highlight::Playable;
    if (look_.isFading && !game_.outcome().isOver() &&
        look_.isFading(game_.position().state(), cell)) {
      return Highlight::Fading;
    }
    return game_.history().lastMove().value_or(Move{}).cell == cell ? Highlight::LastMove
                                                                    : Highlight::None;
  }

  void addCaptions(CellView& view, bool startsLayer) const {
    const Mark winner = view.closedBy.value_or(Mark::None);
    const std::string result =
        winner == Mark::None ? "closed" : fmt::format("{} won", symbolOf(winner));
    const int side = look_.subBoardSide;
    if (view.closedBy && side > 0 && view.coord.row % side == 0 && view.coord.col % side == 0) {
      view.subBoardCaption = result;
    }
    if (startsLayer && game_.rules().geometry().shape().layers > 1) {
      view.layerCaption = view.closedBy && side == 0
                              ? fmt::format("{} {}", view.coord.layer + origin_, result)
                              : fmt::format("{} {}", look_.layerName, view.coord.layer + origin_);
    }
  }

  const Game& game_;
  const Look& look_;
  int origin_;
  std::vector<Cell> winning_;
};

std::string statusWithRemarks(const Game& game, const GameLabels& labels) {
  const Look& look = labels.look;
  const State& state = game.position().state();
  std::vector<std::string> parts{statusLine(game, labels)};
  if (look.note) parts.push_back(printable(look.note(state)));
  if (look.prompt && !game.outcome().isOver()) parts.push_back(printable(look.prompt(state)));
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, " - "));
}

}  // namespace

GameView viewOf(const Game& game, const GameLabels& labels, std::span<const Coord> shown) {
  const CellViewer viewer(game, labels);
  std::vector<CellView> cells;
  for (const Coord coord : shown) {
    const bool startsLayer = cells.empty() || cells.back().coord.layer != coord.layer;
    cells.push_back(viewer.viewOf(coord, startsLayer));
  }

  // Empty playable cells stand out only where some open cell is not playable.
  const bool someAreBarred = std::ranges::any_of(cells, [](const CellView& cell) {
    return cell.mark == Mark::None && cell.highlight == Highlight::None;
  });
  std::set<std::string> legend;
  for (CellView& cell : cells) {
    if (cell.highlight == Highlight::Playable && cell.mark == Mark::None && !someAreBarred) {
      cell.highlight = Highlight::None;
    }
    const Signs& signs = kSigns[static_cast<std::size_t>(cell.highlight)];
    cell.symbol = cell.mark == Mark::None ? signs.ifEmpty : std::string(1, symbolOf(cell.mark));
    cell.text = cell.mark == Mark::None ? cell.symbol : signs.before + cell.symbol + signs.after;
    if (cell.highlight != Highlight::None) legend.insert(signs.legend);
  }
  return {ruleInForce(game, labels), statusWithRemarks(game, labels), std::move(cells),
          fmt::format("{}", fmt::join(legend, "  "))};
}

}  // namespace tictactoe
