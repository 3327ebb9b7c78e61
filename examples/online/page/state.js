// Questions about a state that several parts ask. None of them needs a rule of the game.

/** @import { CellsByMark, Move, State } from "./types.js" */

/** @param {State} state */
export const isPlayer = ({ seats }) => seats.some((seat) => seat.isYours);

/** @param {State} state */
export const isInvited = ({ setup }) => setup.opponent === "invited";

/**
 * Whether you may undo and reset without asking anybody.
 * @param {State} state
 */
export const isAlone = (state) => isPlayer(state) && !isInvited(state);

/**
 * At one device, it is the first. A watcher has -1.
 * @param {State} state
 */
export const yourSeatIn = ({ seats }) => seats.findIndex((seat) => seat.isYours);

/** @param {State} state */
export const isHost = ({ seats, setup }) => seats[setup.hostSeat].isYours;

/** @param {State} state */
export const hasFreeSeat = ({ seats }) => seats.some((seat) => seat.isOpen);

/**
 * Whether you are one of two people who both have their seats.
 * @param {State} state
 */
export const isWithFriend = (state) => isPlayer(state) && isInvited(state) && !hasFreeSeat(state);

/**
 * Whether a seat of an invited room is free, or its player is not connected.
 * @param {State} state
 */
export const isSomebodyAwaited = (state) =>
  isInvited(state) && state.seats.some((seat) => !seat.isPresent);

/** @type {(state: State, seatKey: string | undefined) => boolean} */
export const mayTakeSeat = (state, seatKey) =>
  !isPlayer(state) && (seatKey ? isSomebodyAwaited(state) : hasFreeSeat(state));

/**
 * The offer that you can now answer or withdraw, if there is one.
 * @param {State} state
 */
export function liveOffer(state) {
  const { offer, seats } = state;
  const isLive = offer && !offer.isDeclined && seats[offer.seat].isPresent && isWithFriend(state);
  return isLive ? offer : undefined;
}

/** @param {State} state */
export const isYourTurn = ({ seats, toMove }) => toMove !== null && seats[toMove].isYours;

/** @param {State} state */
export const isBeforeTheEnd = ({ cursor, moves }) => cursor < moves.length;

/**
 * A game that has left the board is offered at its end alone, where it shows that it is unfinished.
 * @type {(shown: State, live: State) => boolean}
 */
export const mayPlayOn = (shown, live) =>
  isAlone(live) && shown.toMove !== null && (shown.game === live.game || !isBeforeTheEnd(shown));

/**
 * Putting a chosen mark back does not count.
 * @type {(state: State, before: State | undefined) => boolean}
 */
export const wasTakenBack = (state, before) =>
  state.room === before?.room &&
  state.game === before.game &&
  turnsOf(state).length < turnsOf(before).length - Math.min(before.board.chosen.length, 1);

/** @param {State} state */
export const hasYourMoves = ({ moves, seats }) => moves.some((move) => seats[move.seat].isYours);

/** @type {(seat: number, state: State) => boolean} */
export function isComputer(seat, { setup }) {
  return !["same-device", "invited"].includes(setup.opponent) && seat !== setup.hostSeat;
}

/**
 * The moves as people count them: those that one seat made in a row are one turn.
 * @param {State} state
 */
export function turnsOf(state) {
  /** @type {{ seat: number, begin: number, end: number, moves: Move[] }[]} */
  const turns = [];
  state.moves.forEach((move, ply) => {
    if (turns.at(-1)?.seat !== move.seat) {
      turns.push({ seat: move.seat, begin: ply, end: ply, moves: [] });
    }
    const turn = turns[turns.length - 1];
    turn.moves.push(move);
    turn.end = ply + 1;
  });
  return turns;
}

/**
 * The turns that are on the board, wholly or in part.
 * @param {State} state
 */
export const turnsBegun = (state) => turnsOf(state).filter((turn) => turn.begin < state.cursor);

/** @type {(cell: number, cellsByMark: CellsByMark) => string | undefined} */
export function markListing(cell, cellsByMark) {
  return Object.keys(cellsByMark).find((mark) => cellsByMark[mark].includes(cell));
}

/**
 * The cell that a tap on `cell` means. Where marks fall, that is the playable one of its column.
 * @type {(cell: number, state: State) => number}
 */
export function targetOf(cell, { board, setup }) {
  if (!board.movesByColumn) return cell;
  const isInColumn = (/** @type {number} */ other) => other % setup.cols === cell % setup.cols;
  return Object.values(board.playable).flat().find(isInColumn) ?? cell;
}
