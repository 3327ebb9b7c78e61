#include "rooms/room.h"

#include <tictactoe/core/line_scan_strategy.h>

#include "rooms/offers.h"
#include "rooms/seats.h"

namespace tictactoe::online {
namespace {

Answer answerTo(MoveResult result) {
  if (result == MoveResult::Accepted) return kAccepted;
  return result == MoveResult::Occupied ? kOccupied : kNotAllowed;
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
  askComputer();
}

Answer Room::enter(RoomClient& client, const Token& token, Intent intent) {
  RoomRecord draft = record_;
  if (intent == Intent::Play && Seats(draft, *game_, presence_).take(token) == kAccepted) {
    store_.save(draft);
    record_ = std::move(draft);
    presence_.add(client, token);
    tellEverybody();
    return kAccepted;
  }

  const auto isWatcher = [&](const Token& who) { return record_.roleOf(who) == Role::Watcher; };
  if (isWatcher(token) && presence_.count(isWatcher) >= kMaxWatchers) return kRoomFull;
  const bool aPlayerIsBack = !isWatcher(token) && !presence_.has(token);
  presence_.add(client, token);
  if (aPlayerIsBack) {
    tellEverybody();
  } else {
    client.onChange(*this);
  }
  return kAccepted;
}

void Room::leave(const RoomClient& client) {
  const Token token = presence_.remove(client);
  const Role role = record_.roleOf(token);
  if (role == Role::Watcher || presence_.has(token)) return;

  RoomRecord draft = record_;
  if (!Offers(draft, *game_, presence_).lapseOnLeaving(role)) {
    tellEverybody();
    return;
  }
  try {
    publish(std::move(draft));
  } catch (...) {
    tellEverybody();  // The player is away, even if the end of their offer cannot be stored.
    throw;
  }
}

// [play]
Answer Room::play(const Token& token, int version, Move move) {
  const Role role = record_.roleOf(token);
  if (const Answer refusal = mayMove(record_, *game_, role, version)) return refusal;
  return allOrNothing([&] { return game_->play(move); });
}

void Room::onEvent(const Game& game, GameEvent /*event*/) {
  RoomRecord next = record_;
  next.nextVersion();
  next.moves.assign(game.history().moves().begin(), game.history().moves().end());
  next.cursor = game.history().cursor();
  publish(std::move(next));
}

void Room::publish(RoomRecord next) {
  store_.save(next);
  const bool gameHasChanged = next.version != record_.version;
  record_ = std::move(next);
  if (gameHasChanged) askComputer();
  tellEverybody();
}
// [play]

void Room::tellEverybody() const {
  for (RoomClient* client : presence_.clients()) client->onChange(*this);
}

void Room::commit(RoomRecord draft) {
  allOrNothing([&] {
    if (draft.version != record_.version) replay(draft);
    publish(std::move(draft));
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

void Room::askComputer() {
  std::exchange(thought_, {}).request_stop();  // Any earlier thought was about another position.
  hasComputerFailed_ = false;
  const std::optional<BotLevel> level = levelOf(record_.setup.opponent);
  if (!level || game_->outcome().isOver() || record_.roleAt(game_->toMove()) == Role::Host) return;
  if (record_.cursor < std::ssize(record_.moves)) return;  // The host is looking at earlier moves.
  bots_.think(*level, game_->position(), thought_.get_token(),
              [this](std::optional<Move> move) { onComputersAnswer(move); });
}

void Room::onComputersAnswer(std::optional<Move> move) {
  const auto reportFailure = [this] {
    if (!std::exchange(hasComputerFailed_, true)) tellEverybody();
  };
  try {
    if (!move || allOrNothing([&] { return game_->play(*move); }) != kAccepted) reportFailure();
  } catch (...) {
    reportFailure();
    throw;
  }
}

}  // namespace tictactoe::online
