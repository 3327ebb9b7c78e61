#include "rooms/room.h"

#include <tictactoe/core/line_scan_strategy.h>

namespace tictactoe::online {
namespace {

Answer answerTo(MoveResult result) {
  if (result == MoveResult::Accepted) return kAccepted;
  if (result == MoveResult::Occupied) return kOccupied;
  return result == MoveResult::NoSuchMove ? kNoSuchMove : kNotAllowed;
}

void requireAccepted(MoveResult result) {
  if (result != MoveResult::Accepted) throw std::runtime_error("the stored moves are not a game");
}

std::optional<BotLevel> levelOf(Opponent opponent) {
  if (opponent == Opponent::Easy) return BotLevel::Easy;
  if (opponent == Opponent::Medium) return BotLevel::Medium;
  if (opponent == Opponent::Hard) return BotLevel::Hard;
  return std::nullopt;
}

}  // namespace

Room::Room(RoomRecord record, const Catalogue& catalogue, RoomStore& store, BotRunner& bots)
    : catalogue_(catalogue), store_(store), bots_(bots), record_(std::move(record)) {
  replay(record_);
  askBot();
}

Answer Room::enter(RoomClient& client, const Token& token) {
  if (record_.awaitsGuest() && token != record_.host.token) {
    RoomRecord next = record_;
    next.guest.token = token;
    publish(std::move(next));
  }
  const Role role = record_.roleOf(token);
  const auto watchers = std::ranges::count(clients_, Role::Watcher, &Visitor::role);
  if (role == Role::Watcher && watchers >= kMaxWatchers) return kRoomFull;
  client.onChange(*this);
  clients_.push_back({&client, role});
  return kAccepted;
}

void Room::leave(const RoomClient& client) {
  std::erase_if(clients_, [&](const Visitor& visitor) { return visitor.client == &client; });
}

// [play]
Answer Room::play(const Token& token, int version, Move move) {
  if (const Answer refusal = mayMove(token, version)) return refusal;
  return allOrNothing([&] { return game_->play(move); });
}

Answer Room::mayMove(const Token& token, int version) const {
  const Role role = record_.roleOf(token);
  if (role == Role::Watcher) return kWatcher;
  if (version != record_.version) return kStale;
  if (game_->outcome().isOver()) return kGameOver;
  return role == record_.roleAt(game_->toMove()) ? kAccepted : kOutOfTurn;
}

void Room::onEvent(const Game& game, GameEvent /*event*/) {
  RoomRecord next = record_;
  ++next.version;
  next.moves.assign(game.history().moves().begin(), game.history().moves().end());
  next.cursor = game.history().cursor();
  publish(std::move(next));
}

void Room::publish(RoomRecord next) {
  store_.save(next);
  const bool gameHasChanged = next.version != record_.version;
  record_ = std::move(next);
  if (gameHasChanged) askBot();
  for (const Visitor& visitor : clients_) visitor.client->onChange(*this);
}
// [play]

Answer Room::putBack(const Token& token, int version) {
  if (const Answer refusal = mayMove(token, version)) return refusal;
  const int turnsBegun = game_->turns().begunAt(record_.cursor);
  const bool isMidTurn =
      turnsBegun > 0 && game_->turns().all()[turnsBegun - 1].seat == game_->toMove();
  if (!isMidTurn || !game_->position().changesOfLast(1).empty()) return kNothingChosen;
  return startFrom(record_, record_.cursor - 1);
}

Answer Room::jumpTo(const Token& token, int ply) {
  if (const Answer refusal = mayActAlone(token)) return refusal;
  return allOrNothing([&] { return game_->jumpTo(ply); });
}

Answer Room::resume(const Token& token) {
  if (const Answer refusal = mayActAlone(token)) return refusal;
  return startFrom(record_, record_.cursor);
}

Answer Room::restart(const Token& token, GameSetup setup) {
  if (const Answer refusal = mayActAlone(token)) return refusal;
  RoomRecord next = record_;
  next.setup = std::move(setup);
  return startFrom(std::move(next), 0);
}

Answer Room::changeOpponent(const Token& token, Opponent opponent, Seat hostSeat) {
  if (const Answer refusal = mayActAlone(token)) return refusal;
  RoomRecord next = record_;
  ++next.version;
  next.setup.opponent = opponent;
  next.setup.hostSeat = hostSeat;
  publish(std::move(next));
  return kAccepted;
}

Answer Room::invite(const Token& token) {
  if (const Answer refusal = mayActAlone(token)) return refusal;
  RoomRecord next = record_;
  next.setup.opponent = Opponent::Invited;
  return startFrom(std::move(next), game_->outcome().isOver() ? 0 : record_.cursor);
}

Answer Room::askForRematch(const Token& token) {
  const Role role = record_.roleOf(token);
  if (role == Role::Watcher) return kWatcher;
  if (!record_.isInvited() || !game_->outcome().isOver()) return kNoRematch;
  RoomRecord next = record_;
  next.person(role).wantsRematch = true;
  if (next.host.wantsRematch && next.guest.wantsRematch) {
    next.host.wantsRematch = next.guest.wantsRematch = false;
    next.setup.hostSeat = next.setup.hostSeat == Seat::First ? Seat::Second : Seat::First;
    return startFrom(std::move(next), 0);
  }
  publish(std::move(next));
  return kAccepted;
}

Answer Room::rename(const Token& token, std::string name) {
  const Role role = record_.roleOf(token);
  if (role == Role::Watcher) return kWatcher;
  RoomRecord next = record_;
  next.person(role).name = std::move(name);
  publish(std::move(next));
  return kAccepted;
}

Answer Room::mayActAlone(const Token& token) const {
  if (record_.roleOf(token) == Role::Watcher) return kWatcher;
  return record_.isInvited() ? kNeedsBoth : kAccepted;
}

Answer Room::startFrom(RoomRecord next, int movesKept) {
  ++next.version;
  next.moves.resize(movesKept);
  next.cursor = movesKept;
  return allOrNothing([&] {
    replay(next);
    publish(std::move(next));
    return MoveResult::Accepted;
  });
}

Answer Room::allOrNothing(const std::function<MoveResult()>& change) {
  try {
    return answerTo(change());
  } catch (...) {
    replay(record_);
    throw;
  }
}

void Room::replay(const RoomRecord& record) {
  variant_ = &catalogue_.find(record.setup.variant);
  game_ = std::make_unique<Game>(variant_->makeRules(record.setup.settings),
                                 std::make_unique<LineScanStrategy>());
  for (const Move move : record.moves) requireAccepted(game_->play(move));
  requireAccepted(game_->jumpTo(record.cursor));
  subscription_ = game_->subscribe(*this);
}

void Room::askBot() {
  std::exchange(thought_, {}).request_stop();  // Any earlier thought was about another position.
  const std::optional<BotLevel> level = levelOf(record_.setup.opponent);
  if (!level || game_->outcome().isOver() || record_.roleAt(game_->toMove()) == Role::Host) return;
  if (record_.cursor < std::ssize(record_.moves)) return;  // The host is looking at earlier moves.
  bots_.think(*level, game_->position(), thought_.get_token(),
              [this](Move move) { allOrNothing([&] { return game_->play(move); }); });
}

}  // namespace tictactoe::online
