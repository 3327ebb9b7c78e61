#pragma once

#include <memory>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "game_observer.h"
#include "move_history.h"
#include "move_rule.h"
#include "player.h"
#include "winning_strategy.h"

enum class GameStatus { InProgress, Won, Drawn };

/// Validates each move, records it and notifies the observers. It reads and prints nothing.
///
/// A refused command changes nothing, not even the turn, and reaches no observer. Use a game from
/// one thread at a time.
class Game {
 public:
  /// A game shares its players and rules with its trial copies.
  using Players = std::vector<std::shared_ptr<Player>>;
  using MoveRules = std::vector<std::shared_ptr<const MoveRule>>;

  /// The players move in the order given. Throws `std::invalid_argument` if the parts do not fit.
  Game(Board board, Players players, std::unique_ptr<WinningStrategy> strategy,
       MoveRules rules = {})
      : board_(std::move(board)),
        players_(std::move(players)),
        strategy_(std::move(strategy)),
        rules_(std::move(rules)) {
    if (board_.markCount() > 0) throw std::invalid_argument("the board must be empty");
    std::set<Mark> marks;
    for (const auto& player : players_) marks.insert(player->mark());
    if (marks.size() < 2 || marks.size() < players_.size()) {
      throw std::invalid_argument("a game needs two or more players, with different marks");
    }
    strategy_->start(board_);
  }

  /// The observer must stay alive for as long as it is subscribed.
  void subscribe(GameObserver& observer) { observers_.push_back(&observer); }
  void unsubscribe(GameObserver& observer) { std::erase(observers_, &observer); }

  // Commands.

  /// The move names its player by their mark, so a move from another device can be checked.
  MoveResult play(Move move) {
    if (status() != GameStatus::InProgress) return MoveResult::GameOver;
    if (move.mark != currentPlayer().mark()) return MoveResult::NotYourTurn;
    const MoveResult result = checkCell(move);
    if (result != MoveResult::Accepted) return result;

    place(move);
    history_.record(move);
    notify(GameEvent::Played);
    return MoveResult::Accepted;
  }

  /// Plays for whoever's turn it is.
  MoveResult play(Coord coord) { return play(Move{currentPlayer().mark(), coord}); }

  /// These three also work on a finished game. Undone moves are kept until a new move is played.
  MoveResult undo() { return goTo(history_.cursor() - 1, GameEvent::Undone); }
  MoveResult redo() { return goTo(history_.cursor() + 1, GameEvent::Redone); }
  MoveResult jumpTo(int moveCount) { return goTo(moveCount, GameEvent::Jumped); }

  void reset() {
    board_.clear();
    strategy_->start(board_);
    history_.clear();
    notify(GameEvent::Reset);
  }

  /// Goes on with another game, such as one that was loaded or has another size. This game's
  /// observers stay, and hear of it.
  void replaceWith(Game next) {
    next.observers_ = observers_;
    *this = std::move(next);
    notify(GameEvent::Replaced);
  }

  // Queries.

  const Board& board() const { return board_; }
  const Players& players() const { return players_; }
  const WinningStrategy& strategy() const { return *strategy_; }
  const MoveHistory& history() const { return history_; }

  Player& currentPlayer() const { return *players_[history_.cursor() % players_.size()]; }

  const Player& playerWith(Mark mark) const {
    for (const auto& player : players_) {
      if (player->mark() == mark) return *player;
    }
    throw std::out_of_range("no player has that mark");
  }

  /// Worked out and not stored, so that an undo cannot leave it stale.
  GameStatus status() const {
    if (winner() != nullptr) return GameStatus::Won;  // First: a win on the last cell is no draw.

    // Only under a rule must the cells be tried, so an ordinary move with sums still costs O(1).
    const bool isStuck = rules_.empty() ? board_.isFull() : legalMoves().empty();
    return isStuck ? GameStatus::Drawn : GameStatus::InProgress;
  }

  /// Null unless the game is won.
  const Player* winner() const {
    if (!hasLine()) return nullptr;
    return &playerWith(history_.lastMove().mark);
  }

  /// Empty unless the game is won.
  std::set<Coord> winningCells() const {
    if (!hasLine()) return {};
    return strategy_->winningCells(board_, history_.lastMove().coord);
  }

  // Queries for a player who looks ahead.

  /// What the current player may play, row by row. A finished game has no legal moves.
  std::vector<Move> legalMoves() const {
    if (winner() != nullptr) return {};
    std::vector<Move> moves;
    for (const Coord coord : board_.allCells()) {
      const Move move{currentPlayer().mark(), coord};
      if (checkCell(move) == MoveResult::Accepted) moves.push_back(move);
    }
    return moves;
  }

  /// A new game with the same moves, to play and undo on. It has no observers, so nobody hears.
  Game trialCopy() const {
    Board emptyBoard = board_;
    emptyBoard.clear();
    Game trial(emptyBoard, players_, strategy_->clone(), rules_);
    trial.history_ = history_;
    for (int index = 0; index < history_.cursor(); ++index) trial.place(history_.moves()[index]);
    return trial;
  }

 private:
  MoveResult checkCell(Move move) const {
    if (!board_.contains(move.coord)) return MoveResult::OffBoard;
    if (!board_.isEmpty(move.coord)) return MoveResult::Occupied;
    for (const auto& rule : rules_) {
      if (!rule->allows(board_, history_, move)) return MoveResult::NotAllowed;
    }
    return MoveResult::Accepted;
  }

  /// Play stops at the first line, so only the last move can have made one.
  bool hasLine() const {
    if (history_.cursor() == 0) return false;
    return strategy_->completesLine(board_, history_.lastMove().coord);
  }

  MoveResult goTo(int moveCount, GameEvent event) {
    if (moveCount < 0 || moveCount > history_.size()) return MoveResult::NoSuchMove;
    while (history_.cursor() > moveCount) remove(history_.undo());
    while (history_.cursor() < moveCount) place(history_.redo());
    notify(event);
    return MoveResult::Accepted;
  }

  void place(Move move) {
    board_.set(move.coord, move.mark);
    strategy_->onPlaced(move.coord, move.mark);
  }

  void remove(Move move) {
    board_.set(move.coord, Mark::None);
    strategy_->onRemoved(move.coord, move.mark);
  }

  void notify(GameEvent event) const {
    const std::vector<GameObserver*> observers = observers_;  // A callback may unsubscribe.
    for (GameObserver* observer : observers) observer->onEvent(*this, event);
  }

  Board board_;
  Players players_;
  std::unique_ptr<WinningStrategy> strategy_;
  MoveRules rules_;
  MoveHistory history_;
  std::vector<GameObserver*> observers_;
};
