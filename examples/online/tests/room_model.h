#pragma once

#include <gtest/gtest.h>

#include <array>
#include <map>

#include "json_support.h"

namespace tictactoe::online {

/// The rules of a room, stated apart from the server's code. It knows only what clients are sent.
class RoomModel {
 public:
  using Json = boost::json::value;
  using List = boost::json::array;

  void noteSeatTaken(const std::string& token, const Json& state, bool hadKey) {
    std::string& holder = holderOf(yourSeatIn(state), state);
    EXPECT_TRUE(hadKey || holder.empty()) << "a seat was free twice";
    holder = token;
  }

  /// The opponent never changes, and a seat is held by whoever took it last.
  void checkPlayer(const std::string& token, const Json& state) {
    if (opponent_.is_null()) opponent_ = state.at("setup").at("opponent");
    EXPECT_EQ(state.at("setup").at("opponent"), opponent_);
    if (host_.empty()) host_ = token;
    for (const int seat : {0, 1}) {
      const bool isHolder = token == (opponent_ == "same-device" ? host_ : holderOf(seat, state));
      EXPECT_EQ(state.at("seats").at(seat).at("isYours"), isHolder);
    }
  }

  void checkScore(const Json& state, const List& games) const {
    if (yourSeatIn(state) < 0) {
      EXPECT_TRUE(games.empty());
      return;
    }
    std::array<int, 2> wins{};
    int draws = 0;
    for (const Json& game : games) {
      if (game.at("isOver") == false) continue;
      if (game.at("winner").is_null()) {
        ++draws;
      } else if (opponent_ == "same-device") {
        ++wins.at(game.at("winner").as_int64());
      } else {
        const bool youWon = game.at("winner") == game.at("yourSeat");
        ++wins.at(youWon ? yourSeatIn(state) : 1 - yourSeatIn(state));
      }
    }
    EXPECT_EQ(state.at("seats").at(0).at("wins"), wins[0]);
    EXPECT_EQ(state.at("seats").at(1).at("wins"), wins[1]);
    EXPECT_EQ(state.at("draws"), draws);
  }

  /// A game's result is at the end of its moves. Once it is over and off the board, it stays.
  void checkGame(const Json& state, const Json& entry, const Json& viewed) {
    EXPECT_EQ(entry.at("winner"), viewed.at("winner"));
    EXPECT_EQ(entry.at("isOver"), viewed.at("toMove").is_null());
    const Json game = List{viewed.at("setup"), viewed.at("moves"), viewed.at("resigned")};
    const std::int64_t number = entry.at("game").as_int64();
    if (entry.at("isOver") == true && state.at("game") != number) {
      finished_.try_emplace(number, game);
    }
    if (finished_.contains(number)) {
      EXPECT_EQ(game, finished_.at(number));
      EXPECT_NE(state.at("game"), number);
    }
  }

  /// Each player finds the room, with its score, and every finished game.
  void checkList(const Json& state, const List& games, const List& rooms) const {
    ASSERT_EQ(rooms.size(), yourSeatIn(state) < 0 ? 0 : 1);
    if (rooms.empty()) return;
    const Json& seats = state.at("seats");
    EXPECT_EQ(rooms[0].at("wins"), (List{seats.at(0).at("wins"), seats.at(1).at("wins")}));
    EXPECT_EQ(rooms[0].at("toMove"), state.at("toMove"));
    const auto isFinished = [&](const Json& game) {
      return finished_.contains(game.at("game").as_int64());
    };
    EXPECT_EQ(std::ranges::count_if(games, isFinished), finishedCount());
  }

  [[nodiscard]] int finishedCount() const { return static_cast<int>(finished_.size()); }

 private:
  /// -1 for a watcher.
  static int yourSeatIn(const Json& state) {
    for (const int seat : {0, 1}) {
      if (state.at("seats").at(seat).at("isYours") == true) return seat;
    }
    return -1;
  }

  std::string& holderOf(int seat, const Json& state) {
    return state.at("setup").at("hostSeat") == seat ? host_ : guest_;
  }

  Json opponent_;
  std::string host_;
  std::string guest_;
  std::map<std::int64_t, Json> finished_;
};

}  // namespace tictactoe::online
