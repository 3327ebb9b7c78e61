#pragma once

#include <utility>

#include "screen/adviser.h"
#include "screen/search.h"

namespace tictactoe {

/// Takes hints from a bot and analyses from a function, one at a time. A hint goes first.
class SearchingAdviser final : public Adviser {
 public:
  SearchingAdviser(Search& search, Player& hinter, Analyse analyse)
      : search_(search), hinter_(hinter), analyse_(std::move(analyse)) {}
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

  void forget() override {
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
