// The page's own sentences. Those about the rules come from the server.

/** @import { GameChoice, State, Variant } from "./types.js" */
import * as ask from "./state.js";

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(cell: number, state: State) => [number, number]} */
export function rowAndColumnOf(cell, { setup }) {
  return [Math.floor(cell / setup.cols) + 1, (cell % setup.cols) + 1];
}

/** @type {(cell: number, state: State) => string} */
export function placeOf(cell, state) {
  const [row, column] = rowAndColumnOf(cell, state);
  return `row ${row}, column ${column}`;
}

/**
 * Whether one seat alone is yours, so that the page can say "you". Otherwise it uses the seats'
 * labels. A person's own name stands only on their card, as two people may share one.
 * @param {State} state
 */
export const speaksToYou = (state) => ask.isPlayer(state) && state.setup.opponent !== "same-device";

/**
 * The page takes its colours from this.
 * @param {State} state
 */
export function moodOf(state) {
  const { seats, toMove, winner } = state;
  if (toMove !== null) return ask.isYourTurn(state) && !ask.hasFreeSeat(state) ? "turn" : "wait";
  if (winner === null) return "draw";
  return speaksToYou(state) && !seats[winner].isYours ? "loss" : "win";
}

/** @type {(shown: State, live: State, isLooking: boolean) => string} */
export function statusOf(shown, live, isLooking) {
  if (!isLooking) return liveStatusOf(live);
  const place = `move ${ask.turnsBegun(shown).length} of ${ask.turnsOf(shown).length}`;
  return shown.game === live.game ? `Looking back: ${place}` : `Game ${shown.game}, ${place}`;
}

/** @param {State} state */
function liveStatusOf(state) {
  const { seats, toMove, winner } = state;
  if (ask.hasFreeSeat(state)) {
    return ask.isPlayer(state) ? "Waiting for a friend" : "You are invited to play";
  }
  const seat = toMove ?? winner;
  if (seat === null) return "Draw";

  const { label, isYours, isPresent } = seats[seat];
  if (!speaksToYou(state)) return toMove === null ? `${label} wins!` : `${label} to move`;
  if (toMove === null) return isYours ? "You win!" : "You lose";
  if (isYours) return "Your turn";
  if (!ask.isInvited(state)) return "Computer's turn";
  return isPresent ? "Your friend's turn" : "Your friend is away";
}

/**
 * It calls you back from another tab.
 * @param {State} state
 */
export function tabTitleOf(state) {
  const isAwaited = moodOf(state) === "turn" && speaksToYou(state);
  return isAwaited ? `Your turn · ${state.title}` : state.title;
}

/** @type {(choice: GameChoice, variants: Variant[]) => string} */
export function gameInWords({ variant: name, rows, cols, winLength }, variants) {
  const variant = variants.find((each) => each.name === name);
  const parts = [
    variant?.title ?? name,
    (rows !== variant?.rows || cols !== variant.cols) && `${rows} × ${cols}`,
    variant?.takesWinLength && winLength !== variant.winLength && `${winLength} in a row`,
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * What a screen reader says of a change.
 * @type {(state: State, before: State | undefined) => string}
 */
export function announcementOf(state, before) {
  const { title, setup, goal, moves, cursor, board } = state;
  if (ask.wasTakenBack(state, before))
    return `Taken back to ${cursor === 0 ? "the start" : `move ${ask.turnsOf(state).length}`}.`;
  const game = `${title}, ${setup.rows} by ${setup.cols}, ${goal}.`;
  if (moves.length === 0) return `New game: ${game}`;
  if (state.room !== before?.room || state.game !== before.game) {
    return `${game} ${counted(ask.turnsBegun(state).length, "move")} played.`;
  }
  if (cursor !== before.cursor + 1) return "";

  const { mark, cell } = moves[cursor - 1];
  const removed = Object.values(board.removed).flat().length;
  const closedBy = ask.markListing(cell, board.closedBy);
  const sentences = [
    `${mark} at ${placeOf(cell, state)}.`,
    removed > 0 && `${counted(removed, "mark")} removed.`,
    closedBy &&
      (closedBy === "." ? "That sub-board is drawn." : `${closedBy} wins that sub-board.`),
  ];
  return sentences.filter(Boolean).join(" ");
}
