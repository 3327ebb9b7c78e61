#include "rooms/room.h"

namespace tictactoe::online {
namespace {

Answer answerTo(MoveResult result) {
  if (result == MoveResult::Accepted) return kAccepted;
  if (result == MoveResult::Occupied) return kOccupied;
  return result == MoveResult::NoSuchMove ? kNoSuchMove : kNotAllowed;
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
  live_ = replay(record_);
  askBot();
}

Answer Room::enter(RoomClient& client, const Token& token) {
  if (record_.awaitsGuest() && token != record_.host.token) {
    RoomRecord next = record_;
    next.guest.token = token;
    commit(std::move(next));
    tellClients();
  }
  const Role role = record_.roleOf(token);
  const auto watchers = std::ranges::count(clients_, Role::Watcher, &Visitor::role);
  if (role == Role::Watcher && watchers >= kMaxWatchers) return kRoomFull;
  clients_.push_back({&client, role});
  client.onChange(*this);
  return kAccepted;
}

void Room::leave(const RoomClient& client) {
  std::erase_if(clients_, [&](const Visitor& visitor) { return visitor.client == &client; });
}

// [play]
Answer Room::play(const Token& token, int version, Move move) {
  const Role role = record_.roleOf(token);
  if (role == Role::Watcher) return kWatcher;
  if (version != record_.version) return kStale;
  if (game().outcome().isOver()) return kGameOver;
  if (role != record_.roleAt(game().toMove())) return kOutOfTurn;
  return command([&] { return live_->play(move); });
}

void Room::onEvent(const Game& game, GameEvent /*event*/) {
  RoomRecord next = record_;
  ++next.version;
  next.moves.assign(game.history().moves().begin(), game.history().moves().end());
  next.cursor = game.history().cursor();
  commit(std::move(next));
  tellClients();
  askBot();
}
// [play]

Answer Room::jumpTo(const Token& token, int ply) {
  if (const Answer refusal = mayActAlone(token)) return refusal;
  return command([&] { return live_->jumpTo(ply); });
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

Answer Room::invite(const Token& token) {
  if (const Answer refusal = mayActAlone(token)) return refusal;
  RoomRecord next = record_;
  next.setup.opponent = Opponent::Invited;
  return startFrom(std::move(next), game().outcome().isOver() ? 0 : record_.cursor);
}

Answer Room::askForRematch(const Token& token) {
  const Role role = record_.roleOf(token);
  if (role == Role::Watcher) return kWatcher;
  if (!record_.isShared() || !game().outcome().isOver()) return kNoRematch;
  RoomRecord next = record_;
  next.person(role).wantsRematch = true;
  if (next.host.wantsRematch && next.guest.wantsRematch) {
    next.host.wantsRematch = next.guest.wantsRematch = false;
    next.setup.hostSeat = next.setup.hostSeat == Seat::First ? Seat::Second : Seat::First;
    return startFrom(std::move(next), 0);
  }
  commit(std::move(next));
  tellClients();
  return kAccepted;
}

Answer Room::rename(const Token& token, std::string name) {
  const Role role = record_.roleOf(token);
  if (role == Role::Watcher) return kWatcher;
  RoomRecord next = record_;
  next.person(role).name = std::move(name);
  commit(std::move(next));
  tellClients();
  return kAccepted;
}

Answer Room::mayActAlone(const Token& token) const {
  if (record_.roleOf(token) == Role::Watcher) return kWatcher;
  return record_.isShared() ? kShared : kAccepted;
}

Answer Room::command(const std::function<MoveResult()>& give) {
  try {
    return answerTo(give());
  } catch (...) {
    live_ = replay(record_);  // The game took the command, but the store did not.
    throw;
  }
}

std::unique_ptr<LiveGame> Room::replay(const RoomRecord& record) {
  GameObserver& observer = *this;
  return std::make_unique<LiveGame>(catalogue_.find(record.setup.variant), record, observer);
}

Answer Room::startFrom(RoomRecord next, int movesKept) {
  ++next.version;
  next.moves.resize(movesKept);
  next.cursor = movesKept;
  std::unique_ptr<LiveGame> live = replay(next);
  commit(std::move(next));
  live_ = std::move(live);
  tellClients();
  askBot();
  return kAccepted;
}

void Room::commit(RoomRecord next) {
  store_.save(next);
  record_ = std::move(next);
}

void Room::tellClients() const {
  for (const Visitor& visitor : clients_) visitor.client->onChange(*this);
}

void Room::askBot() {
  std::exchange(thought_, {}).request_stop();  // Any earlier thought was about another position.
  const std::optional<BotLevel> level = levelOf(record_.setup.opponent);
  if (!level || game().outcome().isOver() || record_.roleAt(game().toMove()) == Role::Host) return;
  if (record_.cursor < std::ssize(record_.moves)) return;  // The host is looking at earlier moves.
  bots_.think(*level, game().position(), thought_.get_token(),
              [this](Move move) { command([&] { return live_->play(move); }); });
}

}  // namespace tictactoe::online
