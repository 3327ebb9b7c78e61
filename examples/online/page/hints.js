// The calm line under the board: the one thing that is most worth knowing besides the status.

/** @import { Offer, State, Variant } from "./types.js" */
import * as ask from "./state.js";
import { nameOf } from "./words.js";

/** @type {(state: State, variants: Variant[]) => string} It may be empty. */
export function hintFor(state, variants) {
  if (!ask.isPlayer(state)) return watchersHint(state);
  if (ask.isAlone(state)) return loneHint(state);
  if (ask.hasFreeSeat(state)) return "Send the link to a friend. Cancel ends the invitation.";
  return friendsHint(state, variants);
}

/** @param {State} state */
function loneHint(state) {
  if (state.hasComputerFailed) return "The computer's move failed. Your game is safe.";
  if (!ask.isLookingBack(state)) return "";
  const place = `move ${ask.turnsBegun(state).length} of ${ask.turnsOf(state).length}`;
  return `This is an earlier position: ${place}. A new move replaces the later ones.`;
}

/** @param {State} state */
function watchersHint(state) {
  const { seats, setup, hasLostSeat } = state;
  const freeSeat = seats.find((seat) => seat.isOpen);
  if (hasLostSeat) {
    const now = freeSeat ? "It is still free." : "Now you are watching.";
    return `While you were away, the host offered your seat again. ${now}`;
  }
  if (freeSeat) {
    const host = seats[setup.hostSeat].name ? nameOf(setup.hostSeat, state) : "your friend";
    return `Take the seat to play ${freeSeat.label} against ${host}. Or just watch.`;
  }
  if (!ask.isInvited(state)) return "You are watching.";
  return "You are watching. Is a seat yours? Close it in the other browser, and ask the host to invite again.";
}

/** @type {(state: State, variants: Variant[]) => string} */
function friendsHint(state, variants) {
  const { seats, offer } = state;
  const yours = seats.findIndex((seat) => seat.isYours);
  const theirs = seats.findIndex((seat) => !seat.isYours);
  const friend = nameOf(theirs, state);

  const live = ask.liveOffer(state);
  if (live?.seat === theirs) return `${friend} asks ${wishOf(live, variants)}.`;
  if (live) {
    const wait = seats[theirs].isPresent ? "Waiting for an answer." : `${friend} is away.`;
    return `You asked ${wishOf(live, variants)}. ${wait}`;
  }
  if (!seats[theirs].isPresent) {
    const advice = ask.isHost(state) ? "Invite again frees their seat." : "The game will wait.";
    return `${friend} is away. ${advice}`;
  }
  if (offer?.isDeclined && offer.seat === yours) return `${friend} said no.`;
  if (seats.every((seat) => seat.wins === 0)) return "";
  return `Games won: You ${seats[yours].wins} · ${friend} ${seats[theirs].wins}`;
}

/** @type {(offer: Offer, variants: Variant[]) => string} */
function wishOf(offer, variants) {
  if (offer.kind !== "other-game") {
    return offer.kind === "rematch" ? "for a rematch" : "to take a move back";
  }
  const { variant: name, rows, cols, winLength } = offer.game;
  const variant = variants.find((each) => each.name === name);
  const line = variant?.takesWinLength ? `, ${winLength} in a row` : "";
  return `to play ${variant?.title ?? name}, ${rows} × ${cols}${line}`;
}
