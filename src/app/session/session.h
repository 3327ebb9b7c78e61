#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "session/left_game.h"
#include "session/session_control.h"
#include "session/session_observer.h"
#include "storage/game_factory.h"
#include "storage/game_store.h"
#include "tictactoe/console/prompt.h"
#include "tictactoe/core/match.h"

namespace tictactoe {

using MakeBot = std::function<std::unique_ptr<Player>(const Participant& participant)>;

/// One sitting. It owns the current game and its players, answers requests and sends events.
///
/// Every move goes through `Match`. For a person's seat the session is the `Prompt`: it hands their
/// `HumanPlayer` the move that was just requested. A player lasts until somebody else takes the
/// seat.
class Session final : public SessionControl, private Prompt {
 public:
  Session(PreparedGame first, const GameFactory& games, GameStore& store, MakeBot makeBot);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// The observer hears this game and all later ones. It must outlive the last request.
  void subscribe(GameObserver& observer);
  void subscribe(SessionObserver& observer);

  /// Names the file that the current game came from, or is to be saved to.
  void setFile(std::filesystem::path file) { file_ = std::move(file); }

  Answer send(const Request& request) override;
  bool advance() override;
  [[nodiscard]] SessionView view() const override;
  [[nodiscard]] bool wouldReplace(const std::filesystem::path& path) const override;

 private:
  Answer handle(const Command& command);
  Answer handle(const SetSize& request);
  Answer handle(const SetWinLength& request);
  Answer handle(const SetVariant& request);
  Answer handle(const SetPlayers& request);
  Answer handle(const SaveGame& request);
  Answer handle(const OpenGame& request);
  Answer handle(const BringBack& request);
  Answer handle(const Rematch& request);
  Answer handle(const LetBotMove& request);
  static Answer handle(const Quit& /*request*/) { return {}; }

  std::optional<Move> askForMove(const Position& position) override;
  void explainRefusal(const Position& position, Move move, MoveResult reason) override;

  [[nodiscard]] NextMover nextMover() const;
  Answer playMove(const Command& move);
  Answer chooseInstead(const Command& move);
  Answer startNewGame(const Variant& variant, const Choices& choices,
                      std::vector<Participant> players);
  Answer startOnOtherBoard(const Choices& choices);
  void leaveGame();
  void replaceGame(PreparedGame next, std::filesystem::path file);
  void seatPlayers(const std::vector<Participant>& before);
  void notify(const SessionEvent& event);

  const GameFactory& games_;
  GameStore& store_;
  MakeBot makeBot_;

  GameSetup setup_;
  Game game_;
  std::vector<std::unique_ptr<Player>> players_;
  std::unique_ptr<Match> match_;
  std::filesystem::path file_;
  std::optional<LeftGame> leftGame_;
  int gamesBegun_ = 1;
  int gameNumber_ = 1;
  int playersSeated_ = 0;
  std::optional<Move> requestedMove_;
  bool botMayDropMoves_ = false;

  std::vector<GameObserver*> gameObservers_;
  std::vector<Subscription> subscriptions_;  ///< Of those observers, to `game_`.
  std::vector<SessionObserver*> sessionObservers_;
};

}  // namespace tictactoe
