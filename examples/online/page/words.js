/** @import { Move, Seat, State } from "./types.js" */

/**
 * @param {number} cell
 * @param {State} state
 */
export function placeOf(cell, { setup }) {
  return `row ${Math.floor(cell / setup.cols) + 1}, column ${(cell % setup.cols) + 1}`;
}

/**
 * @param {Move} move
 * @param {State} state
 */
export const describeMove = (move, state) => `${move.mark} at ${placeOf(move.cell, state)}`;

/** @param {State} state */
export function statusOf({ seats, toMove, winner, setup }) {
  const seat = toMove ?? winner;
  if (seat === null) return "Draw";
  const you = seats[seat].isYours && setup.opponent !== "same-device" ? " (you)" : "";
  return seats[seat].label + (toMove === null ? " wins" : "'s turn") + you;
}

/** @param {State} state */
export const noteForWatcher = ({ seats }) =>
  seats.some((seat) => seat.isOpen) ? "Reload to take the free seat" : "You are watching";

/** @param {State} state */
export function rematchLabel({ seats }) {
  const asker = seats.find((seat) => seat.wantsRematch);
  if (!asker) return "Rematch";
  return asker.isYours ? "Rematch offered" : "Accept the rematch";
}

/** @param {Seat} seat */
export function remarkOn({ isOpen, isYours, wantsRematch }) {
  if (isOpen) return "waiting for a player";
  return (isYours ? " (you)" : "") + (wantsRematch ? " wants a rematch" : "");
}
