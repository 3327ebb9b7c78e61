// The two lines under the status: the one thing that is most worth knowing now.

/** @import { Offer, State, Variant } from "./types.js" */
import { readAddress } from "./link.js";
import * as ask from "./state.js";
import { capitalised, counted, gameInWords, placeOf } from "./words.js";

/**
 * An offer comes first, so that its sentence is there for as long as its buttons are.
 * @param {{ live: State, shown: State, isLooking: boolean, aimed?: number, variants: Variant[] }} scene
 */
export function detailsOf({ live, shown, isLooking, aimed, variants }) {
  const offer = ask.liveOffer(live);
  if (offer) return offerInWords(offer, live, variants);
  if (isLooking) return lookingHint(shown, live);
  if (aimed !== undefined)
    return `Aiming at ${placeOf(aimed, live)}. Tap it again, or press Place.`;
  if (ask.mayTakeSeat(live, readAddress().key)) return seatHint(live);
  if (ask.hasFreeSeat(live))
    return "Send your friend the link. The game starts when they take the seat.";
  if (live.hasComputerFailed) return "The computer could not move. Your game is safe.";
  const remark = ask.isAlone(live) ? loneHint(live, variants) : companyHint(live);
  const isRemarkEnough = remark && ask.isWithFriend(live) && live.toMove !== null;
  return isRemarkEnough ? remark : `${gameHint(live)} ${remark}`.trim();
}

/** @param {string} text */
const asSentence = (text) => capitalised(text).replace(/\.?$/, ".");

/**
 * Why the game ended, or else what to do. A score is on the cards, and is not repeated.
 * @param {State} state
 */
function gameHint({ whyEnded, prompt, goal, note, isNoteTheScore, board, toMove }) {
  const parts = [
    whyEnded || prompt || `this game: ${goal}`,
    !isNoteTheScore && note,
    toMove !== null && board.fading.length > 0 && "the faded mark goes next",
  ];
  return parts.flatMap((part) => (part ? [asSentence(part)] : [])).join(" ");
}

/** @type {(shown: State, live: State) => string} */
function lookingHint(shown, live) {
  const later = ask.turnsOf(shown).length - ask.turnsBegun(shown).length;
  if (shown.game !== live.game) {
    return `This is an earlier game. ${shown.whyEnded ? asSentence(shown.whyEnded) : ""}`.trim();
  }
  const cost = `Playing on from here drops the ${counted(later, "later move")}${live.toMove === null ? " and the result" : ""}.`;
  return ask.isAlone(live)
    ? `This is an earlier position. ${cost}`
    : "This is an earlier position. Only you see it.";
}

/** @param {State} state */
function seatHint(state) {
  return ask.hasFreeSeat(state)
    ? "Take the seat to play, or just watch."
    : "This link gives you your seat back, with your games and your score.";
}

/**
 * A newcomer is told what else there is.
 * @type {(state: State, variants: Variant[]) => string}
 */
function loneHint(state, variants) {
  if (state.version > 0) return "";
  const example =
    variants.find(({ sample }) => sample.movesByColumn) ?? variants[variants.length - 1];
  return `Under New game: the computer, a friend, ${example.title} and more.`;
}

/** @param {State} state */
function companyHint(state) {
  const { seats, offer, offerEnd } = state;
  const isSomebodyAway = ask.isSomebodyAwaited(state);
  if (!ask.isPlayer(state)) {
    return isSomebodyAway
      ? "If the seat marked “away” is yours, ask your friend to send a link."
      : "You are watching.";
  }
  if (isSomebodyAway) return "The game will wait. If your friend has changed browser, send a link.";
  if (offer?.isDeclined && seats[offer.seat].isYours) return "Your friend said no.";
  return offerEnd ? "The offer no longer stands." : "";
}

/**
 * It says what accepting costs.
 * @type {(offer: Offer, state: State, variants: Variant[]) => string}
 */
export function offerInWords(offer, state, variants) {
  const isYours = state.seats[offer.seat].isYours;
  const who = isYours ? "You ask" : `Your friend ${offer.isReplacement ? "now " : ""}asks`;
  const isOver = state.toMove === null;

  if (offer.kind === "other-game") {
    const { hostSeat } = offer.game;
    const side =
      hostSeat === undefined
        ? ""
        : `, you moving ${(hostSeat === 0) === ask.isHost(state) ? "first" : "second"}`;
    const cost = !isOver && state.moves.length > 0 ? " It would end this game." : "";
    return `${who} for ${gameInWords(offer.game, variants)}${side}.${cost}`;
  }
  if (offer.kind === "rematch") return `${who} for a rematch. You would change sides.`;

  const wish = `${who} to take back ${isYours ? "your" : "their"} last move.`;
  if (isOver && state.winner === null) return `${wish} The draw would go with it.`;
  if (isOver)
    return `${wish} ${state.winner === ask.yourSeatIn(state) ? "Your" : "Their"} win would go with it.`;
  const hasReply = ask.turnsBegun(state).at(-1)?.seat !== offer.seat;
  return hasReply ? `${wish} ${isYours ? "Their" : "Your"} reply would go too.` : wish;
}
