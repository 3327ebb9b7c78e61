#include "protocol/edits.h"

#include "rooms/game_controls.h"
#include "rooms/offers.h"
#include "rooms/seats.h"

namespace tictactoe::online {
namespace {

Answer invite(GameControls& controls, Role role, const RoomRecord& draft) {
  if (role != Role::Watcher && draft.isInvited()) return kPlayersFixed;
  return controls.restart(role, Opponent::Invited, draft.game().setup);
}

Answer changeOpponent(GameControls& controls, Role role, const RoomRecord& draft,
                      const Request& request) {
  if (request.opponent() == Opponent::Invited) {
    throw std::invalid_argument("to invite somebody, send invite");
  }
  GameSetup setup = draft.game().setup;
  setup.hostSeat = request.hostSeat();
  if (request.opponent() == draft.opponent && setup == draft.game().setup) return kAccepted;
  return controls.restart(role, request.opponent(), std::move(setup));
}

}  // namespace

Answer edit(RoomRecord& draft, const Room& room, const Token& sender, const Request& request,
            const Catalogue& catalogue) {
  const std::string type = request.text("type");
  const Role role = draft.roleOf(sender);

  GameControls controls(draft, room.game());
  if (type == "move") return controls.play(role, request.number("version"), request.move());
  if (type == "put-back") return controls.putBack(role, request.number("version"));
  if (type == "resign") return controls.resign(role);
  if (type == "jump") return controls.jumpTo(role, request.number("ply"));
  if (type == "resume") return controls.resume(role);
  if (type == "open-game") return controls.openGame(role, request.number("game"), room.summaries());
  if (type == "restart") {
    return controls.restart(role, request.opponent(), request.setup(catalogue));
  }
  if (type == "invite") return invite(controls, role, draft);
  if (type == "opponent") return changeOpponent(controls, role, draft, request);

  Seats seats(draft, room.presence());
  if (type == "rename") return seats.rename(role, request.text("name"));
  if (type == "take-seat") {
    if (!request.has("seatKey")) return seats.takeFreeSeat(sender);
    return seats.takeWithKey(sender, {request.text("seatKey")});
  }

  Offers offers(draft, room.game(), room.presence());
  if (type == "rematch") return offers.offerRematch(role);
  if (type == "accept") return offers.accept(role, request.number("offer"));
  if (type == "decline") return offers.decline(role, request.number("offer"));
  if (type == "take-back") {
    if (request.has("version") && request.number("version") != draft.version) return kStale;
    return draft.hasFriend() ? offers.askToTakeBack(role) : controls.takeBack(role);
  }
  if (type == "other-game") {
    const Variant& variant = catalogue.find(request.text("variant"));
    const auto hostSeat =
        request.has("hostSeat") ? std::optional(request.hostSeat()) : std::nullopt;
    return offers.offerOtherGame(role, variant.name, request.settings(variant), hostSeat);
  }

  throw std::invalid_argument("unknown type of message");
}

}  // namespace tictactoe::online
