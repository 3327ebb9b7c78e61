#include "rooms/room.h"

#include "rooms/game_controls.h"
#include "rooms/offers.h"
#include "rooms/seats.h"

namespace tictactoe::online {
namespace {

std::optional<BotLevel> levelOf(Opponent opponent) {
  if (opponent == Opponent::Easy) return BotLevel::Easy;
  if (opponent == Opponent::Medium) return BotLevel::Medium;
  if (opponent == Opponent::Hard) return BotLevel::Hard;
  return std::nullopt;
}

}  // namespace

Room::Room(RoomRecord record, const Catalogue& catalogue, RoomStore& store, BotRunner& bots)
    : catalogue_(catalogue),
      store_(store),
      bots_(bots),
      record_(std::move(record)),
      game_(replayOf(record_.game(), catalogue).game),
      summaries_(summariesOf(record_, catalogue)) {
  askComputer();
}

// [change]
Answer Room::change(const Edit& edit) {
  RoomRecord draft = record_;
  if (const Answer answer = edit(draft); answer.isRefusal()) return answer;
  Replay replay = replayOf(draft.game(), catalogue_);
  std::vector<GameSummary> summaries = summaries_;
  summaries.resize(draft.games.size());
  summaries[draft.gameNumber - 1] = replay.summary;

  store_.update(draft, record_);

  // From here on nothing throws.
  const bool gameHasChanged = draft.version != record_.version;
  record_ = std::move(draft);
  game_ = std::move(replay.game);
  summaries_ = std::move(summaries);
  if (gameHasChanged) askComputer();
  tellEverybody();
  return kAccepted;
}
// [change]

Answer Room::cancel(const RoomClient& sender, const Token& token) {
  if (record_.roleOf(token) == Role::Watcher) return kWatcher;
  if (!record_.hasFreeSeat()) return kPlayersFixed;
  store_.remove(record_.id);
  isCancelled_ = true;
  for (RoomClient* client : presence_.clients()) {
    if (client != &sender) client->onCancelled();
  }
  return kAccepted;
}

Answer Room::enter(RoomClient& client, const Token& token, Intent intent) {
  const auto isWatcher = [&](const Token& who) { return record_.roleOf(who) == Role::Watcher; };
  if (intent == Intent::Play) {  // If there is no seat for them, they watch.
    std::ignore =
        change([&](RoomRecord& draft) { return Seats(draft, presence_).takeFreeSeat(token); });
  }
  if (const Role role = record_.roleOf(token);
      role != Role::Watcher && record_.person(role).key != SeatKey{}) {
    std::ignore = change([&](RoomRecord& draft) {
      draft.person(role).key = {};  // They are back, so nobody else needs their seat.
      return kAccepted;
    });
  }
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
  if (role == Role::Watcher || presence_.has(token) || isCancelled_) return;

  tellEverybody();  // First: the player is away, even if the end of their offer cannot be stored.
  std::ignore = change(
      [&](RoomRecord& draft) { return Offers(draft, *game_, presence_).lapseOnLeaving(role); });
}

void Room::tellEverybody() const noexcept {
  for (RoomClient* client : presence_.clients()) client->onChange(*this);
}

void Room::askComputer() noexcept {
  std::exchange(thought_, {}).request_stop();  // Any earlier thought was about another position.
  hasComputerFailed_ = false;
  const GameRecord& now = record_.game();
  const std::optional<BotLevel> level = levelOf(record_.opponent);
  if (!level || game_->outcome().isOver() || game_->toMove() == now.setup.hostSeat) return;
  if (now.cursor < std::ssize(now.moves)) return;  // After a jump it waits to be resumed.
  bots_.think(*level, game_->position(), thought_.get_token(),
              [this](std::optional<Move> move) { onComputersAnswer(move); });
}

void Room::onComputersAnswer(std::optional<Move> move) {
  const auto play = [&](RoomRecord& draft) {
    if (!move) return kNotAllowed;
    return GameControls(draft, *game_).play(Role::Guest, draft.version, *move);
  };
  const auto reportFailure = [this] {
    if (!std::exchange(hasComputerFailed_, true)) tellEverybody();
  };
  try {
    if (change(play).isRefusal()) reportFailure();
  } catch (...) {
    reportFailure();
    throw;
  }
}

}  // namespace tictactoe::online
