#pragma once

// The inside of the rules suite. Nothing in `detail` is a public interface.

#include <algorithm>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "tictactoe/bots/symmetry.h"
#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/core/position.h"
#include "tictactoe/core/standard_rules.h"
#include "tictactoe/core/sum_array_strategy.h"
#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe::detail {

/// The move as `--moves` takes it, and a space.
inline std::string scriptFor(Move move, const Geometry& geometry) {
  const Coord at = geometry.coordOf(move.cell);
  const std::string layer = geometry.shape().layers > 1 ? std::to_string(at.layer) + ',' : "";
  return layer + std::to_string(at.row) + ',' + std::to_string(at.col) + '=' + symbolOf(move.mark) +
         ' ';
}

/// The ordinary game, on the board and with the set-up marks of other rules.
class PlainRace final : public RulesDecorator {
 public:
  explicit PlainRace(const std::shared_ptr<const Rules>& model)
      : RulesDecorator(std::make_shared<StandardRules>(model->geometry(), model->seatCount())),
        model_(model) {}

  void setUp(Turn& turn) const override { model_->setUp(turn); }

 private:
  std::shared_ptr<const Rules> model_;
};

/// One random game, played side by side on all the positions that ought to agree with it.
class CheckedGame {
 public:
  explicit CheckedGame(const std::shared_ptr<const Rules>& rules)
      : position_(rules, std::make_unique<LineScanStrategy>()),
        bySums_(rules, std::make_unique<SumArrayStrategy>()) {
    for (Symmetry& symmetry : symmetriesOf(*rules)) {
      reflections_.push_back(
          {std::move(symmetry), Position(rules, std::make_unique<LineScanStrategy>())});
    }
    if (rules->searchHints().lineRace) {
      plainRace_.emplace(std::make_shared<PlainRace>(rules), std::make_unique<LineScanStrategy>());
    }
  }

  /// Throws at the first fault.
  void play(std::uint64_t seed) {
    std::mt19937_64 random(seed);
    const int mostPlies = 1000 + (10 * position_.state().board.cellCount());
    while (!position_.outcome().isOver()) {
      require(position_.state().ply < mostPlies, "the game does not end");
      const std::vector<Move> moves = checkedLegalMoves();
      const Move move = moves[random() % moves.size()];
      script_ += scriptFor(move, position_.rules().geometry());
      makeAndUnmake(move);
      position_.make(move);
      checkStrategies(move);
      for (Reflection& reflection : reflections_) checkReflection(reflection, move);
      checkLineRace(move, moves);
    }
  }

  /// Takes back up to `count` moves of the finished game, and visits the position after each.
  template <typename Visit>
  void forLastPositions(int count, const Visit& visit) {
    for (; count > 0 && position_.state().ply > 0; --count) {
      position_.unmake();
      script_.erase(script_.rfind(' ', script_.size() - 2) + 1);
      visit(position_);
    }
  }

  [[nodiscard]] const std::string& script() const { return script_; }

 private:
  struct Reflection {
    Symmetry symmetry;
    Position position;
  };

  static void require(bool holds, const char* fault) {
    if (!holds) throw std::logic_error(fault);
  }

  [[nodiscard]] std::vector<Move> checkedLegalMoves() const {
    std::vector<Move> listed;
    std::vector<Move> allowed;
    position_.legalMoves(listed);
    position_.rules().Rules::legalMoves(position_.state(), allowed);
    require(std::ranges::is_permutation(listed, allowed), "allows and legalMoves disagree");
    require(!listed.empty(), "a game in progress has no move");
    return listed;
  }

  void makeAndUnmake(Move move) {
    const State before = position_.state();
    const std::uint64_t key = position_.key();
    position_.make(move);
    position_.unmake();
    require(position_.state() == before && position_.key() == key,
            "undo does not restore the state");
  }

  void checkStrategies(Move move) {
    bySums_.make(move);
    bySums_.unmake();
    bySums_.make(move);
    require(bySums_.state() == position_.state() && bySums_.outcome() == position_.outcome(),
            "the two strategies disagree");
  }

  void checkReflection(Reflection& reflection, Move move) const {
    constexpr const char* kFault = "a symmetry in the hints does not hold";
    auto& [symmetry, image] = reflection;
    const Move reflected{symmetry[move.cell.index], move.mark};
    require(image.check(reflected) == MoveResult::Accepted, kFault);
    image.make(reflected);

    State expected = position_.state();
    for (Cell cell{0}; cell.index < expected.board.cellCount(); ++cell.index) {
      expected.board.set(symmetry[cell.index], position_.state().board.at(cell));
    }
    require(image.state() == expected && image.outcome() == position_.outcome(), kFault);
  }

  void checkLineRace(Move move, const std::vector<Move>& legalBefore) {
    constexpr const char* kFault = "the hints promise a line race, but it is none";
    if (!plainRace_) return;
    const State& state = position_.state();
    require(position_.rules().marksOf(state.toMove).size() == 1, kFault);
    require(plainRace_->check(move) != MoveResult::Occupied, kFault);
    plainRace_->make(move);
    require(plainRace_->state().board == state.board &&
                plainRace_->state().toMove == state.toMove &&
                plainRace_->outcome() == position_.outcome(),
            kFault);
    const Mark nextMark = position_.rules().marksOf(state.toMove).front();
    require(nextMark != move.mark, kFault);
    for (const Move other : legalBefore) {
      require(position_.check({other.cell, nextMark}) != MoveResult::NotAllowed, kFault);
    }
  }

  Position position_;
  Position bySums_;
  std::vector<Reflection> reflections_;
  std::optional<Position> plainRace_;
  std::string script_;
};

}  // namespace tictactoe::detail
