#pragma once

#include <optional>
#include <utility>

#include "screen/search.h"

namespace tictactoe {

/// Finds hints and analyses without holding up the screen, one at a time. A hint goes first.
class Adviser {
 public:
  struct Advice {
    std::optional<Move> hint{};
    std::optional<Analysis> analysis{};
    bool isThinking = false;
  };

  Adviser(Search& search, Player& hinter, Analyse analyse)
      : search_(search), hinter_(hinter), analyse_(std::move(analyse)) {}
  ~Adviser() { search_.cancel(); }

  void requestHint(const Position& position) {
    isAnalysing_ = false;
    search_.start(position, [this](const Position& copy) {
      return Search::Result{.move = hinter_.chooseMove(copy)};
    });
  }

  /// Collects what has been found, and starts the analysis if it is wanted and missing. A hint is
  /// in the result only once. The reference is good until the next call.
  const Advice& update(const Position& position, bool wantsAnalysis) {
    if (!wantsAnalysis && std::exchange(isAnalysing_, false)) search_.cancel();
    Search::Result found = search_.take().value_or(Search::Result{});
    advice_.hint = found.move;
    if (!wantsAnalysis || found.analysis) advice_.analysis = std::move(found.analysis);

    if (wantsAnalysis && !advice_.analysis && !search_.isBusy()) {
      isAnalysing_ = true;
      search_.start(position, [this](const Position& copy) {
        return Search::Result{.analysis = analyse_(copy)};
      });
    }
    advice_.isThinking = search_.isBusy();
    return advice_;
  }

  /// Stops thinking, and drops all that was found.
  void forget() {
    search_.cancel();
    advice_ = {};
  }

 private:
  Search& search_;
  Player& hinter_;
  Analyse analyse_;
  Advice advice_;
  bool isAnalysing_ = false;  ///< Whether the latest job was an analysis.
};

}  // namespace tictactoe
