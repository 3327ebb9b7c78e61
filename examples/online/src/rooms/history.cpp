#include "rooms/history.h"

namespace tictactoe::online {

Score scoreOf(const RoomRecord& room, std::span<const GameSummary> summaries,
              const GameSetup& shown) {
  Score score;
  for (std::size_t index = 0; index < room.games.size(); ++index) {
    const GameRecord& game = room.games[index];
    if (!game.wasPlayed()) continue;

    const Outcome result = summaries[index].result;
    const bool haveSwapped =
        room.opponent != Opponent::SameDevice && game.setup.hostSeat != shown.hostSeat;
    if (result.isDecisive()) {
      ++score.wins[indexOf(haveSwapped ? otherSeat(result.seat) : result.seat)];
    }
    if (result == Outcome::drawn()) ++score.draws;
  }
  return score;
}

std::optional<int> gameToBringBack(const RoomRecord& room, std::span<const GameSummary> summaries) {
  std::optional<int> latest;
  for (int number = 1; number <= std::ssize(room.games); ++number) {
    const GameRecord& game = room.games[number - 1];
    const int turnsBeforeTheHosts = room.roleAt(Seat::First, game.setup) == Role::Host ? 0 : 1;
    if (number == room.gameNumber || summaries[number - 1].turns <= turnsBeforeTheHosts) continue;
    if (!latest || game.leftAt > room.games[*latest - 1].leftAt) latest = number;
  }
  if (latest && summaries[*latest - 1].result.isOver()) return std::nullopt;
  return latest;
}

}  // namespace tictactoe::online
