#pragma once

#include <memory>
#include <utility>

#include "screen/search.h"
#include "tictactoe/core/player.h"

namespace tictactoe {

/// A decorator that keeps a slow player from blocking `Match::step`. The first `chooseMove` starts
/// the search, and later ones offer nothing until it has ended.
class BackgroundPlayer final : public Player {
 public:
  BackgroundPlayer(std::unique_ptr<Player> inner, Search& search)
      : inner_(std::move(inner)), search_(search) {}
  ~BackgroundPlayer() override { search_.cancel(); }

  [[nodiscard]] std::string name() const override { return inner_->name(); }
  void onRefused(Move move, MoveResult reason) override { inner_->onRefused(move, reason); }

  std::optional<Move> chooseMove(const Position& position) override {
    if (search_.isBusy()) return search_.take().value_or(Search::Result{}).move;
    search_.start(position, [this](const Position& copy) {
      return Search::Result{inner_->chooseMove(copy)};
    });
    return std::nullopt;
  }

 private:
  std::unique_ptr<Player> inner_;
  Search& search_;
};

inline std::unique_ptr<Player> inBackground(std::unique_ptr<Player> player, Search& search) {
  return std::make_unique<BackgroundPlayer>(std::move(player), search);
}

}  // namespace tictactoe
