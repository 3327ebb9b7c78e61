#pragma once

#include <utility>

#include "screen/adviser.h"
#include "screen/search.h"
#include "tictactoe/core/player.h"

namespace tictactoe {

/// Takes hints from a bot and analyses from the solver, one at a time. A hint goes first.
class SearchingAdviser final : public Adviser {
 public:
  SearchingAdviser(Search& search, Player& hinter, SearchLimits analysisLimits)
      : search_(search), hinter_(hinter), limits_(std::move(analysisLimits)) {}
  ~SearchingAdviser() override { search_.cancel(); }

  void requestHint(const Position& position) override {
    isAnalysing_ = false;
    search_.start(position, [this](const Position& copy) {
      return Search::Result{.move = hinter_.chooseMove(copy)};
    });
  }

  const Advice& update(const Position& position, bool wantsAnalysis) override {
    if (!wantsAnalysis && std::exchange(isAnalysing_, false)) search_.cancel();
    Search::Result found = search_.take().value_or(Search::Result{});
    advice_.hint = found.move;
    if (!wantsAnalysis || !found.analysis.empty()) advice_.analysis = std::move(found.analysis);

    if (wantsAnalysis && advice_.analysis.empty() && !search_.isBusy()) {
      isAnalysing_ = true;
      search_.start(position, [this](const Position& copy) {
        return Search::Result{.analysis = solveAll(copy, limits_).moves};
      });
    }
    advice_.isThinking = search_.isBusy();
    return advice_;
  }

  void forget() override {
    search_.cancel();
    advice_ = {};
  }

 private:
  Search& search_;
  Player& hinter_;
  SearchLimits limits_;
  Advice advice_;
  bool isAnalysing_ = false;  ///< Whether the latest job was an analysis.
};

}  // namespace tictactoe
