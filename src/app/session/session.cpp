#include "session/session.h"

#include <algorithm>
#include <utility>

#include "console/wording.h"
#include "notation/apply_command.h"
#include "session/undo_against_bots.h"
#include "text/errors.h"
#include "text/text.h"
#include "tictactoe/console/human_player.h"

namespace tictactoe {
namespace {

using Kind = SessionEvent::Kind;

Answer done(std::string message) { return {Answer::Kind::Done, std::move(message)}; }
Answer refusal(std::string why) { return {Answer::Kind::Refused, std::move(why)}; }

bool drawsASeed(const SetVariant& request) {
  return std::ranges::any_of(request.variant.options, [&](const Option& option) {
    return option.isSeed && !request.options.contains(option.name);
  });
}

/// Whether each option that the request gives, or leaves at its default, has that value already.
bool asksForSameOptions(const SetVariant& request, const OptionValues& inPlay) {
  OptionValues asked = request.options;
  for (const Option& option : request.variant.options) asked.emplace(option.name, option.byDefault);
  return asked == inPlay && !drawsASeed(request);
}

/// Where marks slide, that is no place to slide to, but a change of mind.
bool namesAMarkLikeTheChosenOne(Move move, const SessionView& session) {
  const Game& game = session.game;
  const std::optional<Move> last = game.history().lastMove();
  return last && game.position().check(move) == MoveResult::Occupied &&
         game.board().at(move.cell) == game.board().at(last->cell) &&
         session.gameView().isChosen(last->cell);
}

/// Those who are `seated` keep their numbers, in whichever seats. Anybody else is yet to get one.
std::vector<Participant> numberedAsIn(std::vector<Participant> seated,
                                      std::vector<Participant> players) {
  for (Participant& player : players) {
    const auto same = std::ranges::find(seated, player);
    player.number = same == seated.end() ? 0 : same->number;
    if (same != seated.end()) seated.erase(same);
  }
  return players;
}

std::string sentenceOf(const std::exception& error) {
  std::string text = printable(error.what()) + ".";
  if (text.starts_with("cannot ")) text.front() = 'C';
  return text;
}

}  // namespace

Session::Session(PreparedGame first, const GameFactory& games, GameStore& store, MakeBot makeBot)
    : games_(games),
      store_(store),
      makeBot_(std::move(makeBot)),
      setup_(std::move(first.setup)),
      game_(std::move(first.game)) {
  seatPlayers(/*before=*/{});
}

void Session::subscribe(GameObserver& observer) {
  gameObservers_.push_back(&observer);
  subscriptions_.push_back(game_.subscribe(observer));
}

void Session::subscribe(SessionObserver& observer) {
  subscribe(static_cast<GameObserver&>(observer));
  sessionObservers_.push_back(&observer);
}

Answer Session::send(const Request& request) {
  const std::vector<Participant> playersBefore = setup_.players;
  Answer answer = std::visit([&](const auto& typed) { return handle(typed); }, request);
  if (answer.isFailure()) {
    for (SessionObserver* observer : sessionObservers_) observer->onFailure(answer);
  }
  const bool onlySwappedSeats = std::holds_alternative<Rematch>(request);
  if (setup_.players != playersBefore && !onlySwappedSeats) notify({Kind::PlayersChanged});
  return answer;
}

bool Session::advance() { return nextMover() == NextMover::Bot && match_->step().has_value(); }

SessionView Session::view() const {
  return {setup_,
          game_,
          nextMover(),
          file_.empty() ? "tictactoe.json" : file_,
          leftGame_.has_value(),
          gameNumber_};
}

bool Session::wouldReplace(const std::filesystem::path& path) const {
  return path.lexically_normal() != file_.lexically_normal() && store_.exists(path);
}

NextMover Session::nextMover() const {
  if (game_.outcome().isOver()) return NextMover::Nobody;
  if (setup_.players[indexOf(game_.toMove())].isHuman()) return NextMover::Person;
  const bool hasLaterMoves = game_.history().cursor() < game_.history().size();
  return hasLaterMoves && !botMayDropMoves_ ? NextMover::PausedBot : NextMover::Bot;
}

Answer Session::playMove(const Command& move) {
  if (nextMover() == NextMover::Nobody) return refusal(kGameIsOver);
  if (nextMover() != NextMover::Person) return refusal(kBotsTurn);
  const Move requested = moveOf(move, game_.position());
  if (namesAMarkLikeTheChosenOne(requested, view())) return chooseInstead(move);
  requestedMove_ = requested;
  if (match_->step() == MoveResult::Accepted) return {};
  return refusal(refusalLine(game_.position(), labelsOf(setup_), requested));
}

/// Puts the chosen mark back, and chooses the one that `move` names unless it is that one.
Answer Session::chooseInstead(const Command& move) {
  const bool isTheChosenOne = view().gameView().isChosen(moveOf(move, game_.position()).cell);
  std::ignore = game_.undo();
  if (isTheChosenOne) return {};
  Answer answer = playMove(move);
  if (answer.isFailure()) std::ignore = game_.redo();
  return answer;
}

std::optional<Move> Session::askForMove(const Position& /*position*/) {
  return std::exchange(requestedMove_, std::nullopt);
}

/// `playMove` has the result from `Match::step`, and puts the explanation in its answer.
void Session::explainRefusal(const Position& /*position*/, Move /*move*/, MoveResult /*reason*/) {}

Answer Session::handle(const Command& command) {
  if (command.isMove()) return playMove(command);
  if (command.kind == Command::Kind::Reset) leaveGame();
  if (applyCommand(skippingBots(command, setup_.players, game_), game_) != MoveResult::Accepted) {
    return refusal(whyNoSuchMove(command.kind, game_.history()));
  }
  botMayDropMoves_ = false;
  return {};
}

Answer Session::handle(const LetBotMove& /*request*/) {
  if (nextMover() != NextMover::PausedBot) return refusal("No bot is waiting to move.");
  botMayDropMoves_ = true;
  return {};
}

Answer Session::handle(const BringBack& /*request*/) {
  const std::optional<LeftGame> left = std::exchange(leftGame_, std::nullopt);
  if (!left) return refusal("You have left no unfinished game.");
  replaceGame(left->replay(games_.newStrategy()), left->file);
  gameNumber_ = left->number;
  notify({Kind::BroughtBack});
  return done("This is the game that you left.");
}

Answer Session::handle(const Rematch& /*request*/) {
  if (!game_.outcome().isOver()) return refusal("A rematch comes after the game has ended.");
  std::ranges::rotate(setup_.players, setup_.players.begin() + 1);
  std::ranges::rotate(players_, players_.begin() + 1);
  replaceGame(LeftGame{setup_, {}, {}}.replay(games_.newStrategy()), /*file=*/{});
  notify({Kind::Rematch});
  return done("Rematch: the players have changed sides.");
}

Answer Session::handle(const SetSize& request) {
  Choices choices = setup_.choices();
  choices.size = request.size;
  const auto startWithWinLengthUpTo = [&](int most) {
    if (choices.winLength) choices.winLength = std::min(*choices.winLength, most);
    return startOnOtherBoard(choices);
  };
  // Some variants need a line to fit the shorter side too.
  const auto [shorter, longer] = std::minmax(request.size.rows, request.size.cols);
  const Answer answer = startWithWinLengthUpTo(longer);
  return answer.isFailure() ? startWithWinLengthUpTo(shorter) : answer;
}

Answer Session::handle(const SetWinLength& request) {
  Choices choices = setup_.choices();
  choices.winLength = request.winLength;
  return startOnOtherBoard(choices);
}

Answer Session::handle(const SetVariant& request) {
  if (request.variant.name != setup_.variant.name) {
    Choices choices{.options = request.options};
    if (request.variant.adjustable.seats) choices.seats = setup_.settings.seats;
    return startNewGame(request.variant, choices, setup_.players);
  }
  if (asksForSameOptions(request, setup_.settings.options)) {
    return refusal("That is the variant in play.");
  }
  Choices choices = setup_.choices();
  choices.options = request.options;
  return startNewGame(request.variant, choices, setup_.players);
}

Answer Session::handle(const SetPlayers& request) {
  if (request.players.size() == setup_.players.size()) {
    seatPlayers(std::exchange(setup_.players, numberedAsIn(setup_.players, request.players)));
    return {};
  }
  Choices choices = setup_.choices();
  choices.seats = static_cast<int>(request.players.size());
  return startNewGame(setup_.variant, choices, numberedAsIn(setup_.players, request.players));
}

Answer Session::handle(const SaveGame& request) {
  try {
    store_.save(request.path, setup_, game_);
  } catch (const WriteError& error) {
    return {Answer::Kind::FileFailed, sentenceOf(error)};
  }
  file_ = request.path;
  notify({Kind::Saved});
  return done("Saved to " + printable(file_.string()) + ".");
}

Answer Session::handle(const OpenGame& request) {
  if (request.isAutosave && !store_.exists(request.path)) {
    return refusal("That game has been opened since it was listed. Look at the list again.");
  }
  try {
    replaceGame(store_.load(request.path), request.isAutosave ? "" : request.path);
  } catch (const InputError& error) {
    return {Answer::Kind::FileFailed, sentenceOf(error)};
  }
  const std::string what = request.isAutosave ? "your unfinished game" : printable(file_.string());
  notify({Kind::Opened, request.path});
  return done("Opened " + what + ".");
}

Answer Session::startNewGame(const Variant& variant, const Choices& choices,
                             std::vector<Participant> players) {
  try {
    replaceGame(games_.create(variant, choices, std::move(players)), /*file=*/{});
  } catch (const std::invalid_argument& error) {
    return refusal("No change: " + sentenceOf(error));
  }
  notify({Kind::NewBoard});
  return {};
}

Answer Session::startOnOtherBoard(const Choices& choices) {
  return startNewGame(setup_.variant, choices, setup_.players);
}

void Session::leaveGame() {
  if (isWorthKeeping(setup_, game_)) {
    leftGame_ = LeftGame{setup_, game_.history(), file_, gameNumber_};
  }
  file_.clear();
  gameNumber_ = ++gamesBegun_;
}

void Session::replaceGame(PreparedGame next, std::filesystem::path file) {
  leaveGame();
  const GameSetup before = std::exchange(setup_, std::move(next.setup));
  game_ = std::move(next.game);
  file_ = std::move(file);
  botMayDropMoves_ = false;
  seatPlayers(before.players);
  subscriptions_.clear();
  for (GameObserver* observer : gameObservers_) {
    subscriptions_.push_back(game_.subscribe(*observer));
  }
}

void Session::seatPlayers(const std::vector<Participant>& before) {
  for (Participant& player : setup_.players) {
    if (player.number == 0) player.number = ++playersSeated_;
  }
  players_.resize(setup_.players.size());
  std::vector<std::reference_wrapper<Player>> seats;
  for (std::size_t seat = 0; seat < players_.size(); ++seat) {
    const Participant& participant = setup_.players[seat];
    if (seat >= before.size() || participant != before[seat]) {
      Prompt& prompt = *this;
      players_[seat] = participant.isHuman()
                           ? std::make_unique<HumanPlayer>(participant.name, prompt)
                           : makeBot_(participant);
    }
    seats.emplace_back(*players_[seat]);
  }
  match_ = std::make_unique<Match>(game_, std::move(seats));
}

void Session::notify(const SessionEvent& event) {
  for (SessionObserver* observer : sessionObservers_) observer->onSessionEvent(event);
}

}  // namespace tictactoe
