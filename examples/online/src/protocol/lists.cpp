#include "protocol/lists.h"

#include "protocol/room_view.h"
#include "rooms/history.h"

namespace tictactoe::online {
namespace {

json::object entryFor(const RoomRecord& room, Role player, const Catalogue& catalogue) {
  const GameSetup& setup = room.game().setup;
  const Replay replay = replayOf(room.game(), catalogue);
  const Outcome outcome = outcomeOf(room.game(), *replay.game);
  const Score score = scoreOf(room, summariesOf(room, catalogue), setup);
  return {
      {"room", room.id.text},
      {"setup", viewOfSetup(setup, room.opponent)},
      {"friendsName", room.person(otherPlayer(player)).name},
      {"hasFreeSeat", room.hasFreeSeat()},
      {"yourSeat", indexOf(setup.seatOf(player))},
      {"wins", json::array{score.wins[0], score.wins[1]}},
      {"draws", score.draws},
      {"turns", replay.summary.turns},
      {"toMove", outcome.isOver() ? json::value() : json::value(indexOf(replay.game->toMove()))},
      {"winner", seatOrNull(winnerIn(outcome))}};
}

}  // namespace

json::array listOfGames(const Room& room, Role viewer) {
  const RoomRecord& record = room.record();
  json::array games;
  for (std::size_t index = 0; index < record.games.size(); ++index) {
    const GameRecord& game = record.games[index];
    if (viewer == Role::Watcher || !game.wasPlayed()) continue;
    const GameSummary& summary = room.summaries()[index];
    games.push_back(json::object{{"game", index + 1},
                                 {"setup", viewOfSetup(game.setup, record.opponent)},
                                 {"yourSeat", indexOf(game.setup.seatOf(viewer))},
                                 {"turns", summary.turns},
                                 {"isOver", summary.result.isOver()},
                                 {"winner", seatOrNull(winnerIn(summary.result))}});
  }
  return games;
}

json::object pageOfRooms(RoomFilter filter, const RoomStore& store, const Catalogue& catalogue,
                         spdlog::logger& log) {
  ++filter.most;  // One more shows whether there is another page.
  std::vector<RoomListing> listings = store.list(filter);
  const bool hasMore = std::ssize(listings) == filter.most;
  if (hasMore) listings.pop_back();

  json::array rooms;
  for (const RoomListing& listing : listings) {
    try {
      const std::optional<RoomRecord> room = store.load(listing.id);
      if (!room) continue;
      json::object entry = entryFor(*room, room->roleOf(filter.player), catalogue);
      entry["playedAt"] = listing.playedAt;
      rooms.push_back(std::move(entry));
    } catch (const std::exception& error) {
      log.error("A stored room cannot be listed: {}", error.what());
    }
  }
  return {{"rooms", std::move(rooms)},
          {"next", hasMore ? json::value(listings.back().bookmark) : json::value()}};
}

}  // namespace tictactoe::online
