// The page's own sentences. Those about the rules come from the server.

/** @import { Seat, State } from "./types.js" */
import { isComputer, isLookingBack, isPlayer, turnsBegun, turnsOf } from "./state.js";

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(cell: number, state: State) => [number, number]} */
export function rowAndColumnOf(cell, { setup }) {
  return [Math.floor(cell / setup.cols) + 1, (cell % setup.cols) + 1];
}

/** @type {(cell: number, state: State) => string} */
export function placeOf(cell, state) {
  const [row, column] = rowAndColumnOf(cell, state);
  return `row ${row}, column ${column}`;
}

/** @param {State} state */
export function statusOf(state) {
  const { seats, toMove, winner, setup } = state;
  const index = toMove ?? winner;
  if (index === null) return "Draw";
  const { label, name, isYours } = seats[index];
  const isOver = toMove === null;

  if (setup.opponent === "same-device") return isOver ? `${label} wins` : `${label}'s turn`;
  if (isYours) return isOver ? "You win" : `Your turn (${label})`;
  const who = isComputer(index, state) ? "The computer" : name;
  if (!who) return isOver ? `${label} wins` : `${label}'s turn`;
  return isOver ? `${who} wins` : `${who}'s turn (${label})`;
}

/**
 * Why the game ended, or else what to do; and the score.
 * @param {State} state
 */
export function detailsOf({ whyEnded, prompt, goal, note }) {
  return [whyEnded || prompt || goal, note].filter(Boolean).map(capitalised).join(" · ");
}

/**
 * What is worth knowing besides the status. It may be empty.
 * @param {State} state
 */
export function hintFor(state) {
  if (!isPlayer(state)) {
    return state.seats.some((seat) => seat.isOpen)
      ? "Reload to take the free seat."
      : "You are watching.";
  }
  if (!isLookingBack(state)) return "";
  const place = `move ${turnsBegun(state).length} of ${turnsOf(state).length}`;
  return `This is an earlier position: ${place}. A new move replaces the later ones.`;
}

/**
 * What a screen reader says of a change.
 * @type {(state: State, before: State | undefined) => string}
 */
export function announcementOf(state, before) {
  const { title, setup, goal, moves, cursor, board } = state;
  const game = `${title}, ${setup.rows} by ${setup.cols}, ${goal}.`;
  if (moves.length === 0) return `New game: ${game}`;
  if (state.room !== before?.room)
    return `${game} ${counted(turnsBegun(state).length, "move")} played.`;
  if (cursor === 0) return "At the start of the game.";

  const { mark, cell } = moves[cursor - 1];
  const lastMove = `${mark} at ${placeOf(cell, state)}`;
  const isNewMove = cursor === before.cursor + 1 && !isLookingBack(state);
  if (!isNewMove) return `At move ${turnsBegun(state).length}: ${lastMove}.`;
  const removed = Object.values(board.removed).flat().length;
  return removed > 0 ? `${lastMove}. ${counted(removed, "mark")} removed.` : `${lastMove}.`;
}

/**
 * One line for the list of games.
 * @param {State} state
 */
export function summaryOf(state) {
  const { rows, cols, opponent } = state.setup;
  const company = { "same-device": "on this device", invited: "with a friend" }[opponent];
  const moves = counted(turnsOf(state).length, "move");
  return `${state.title} ${rows} × ${cols}, ${company ?? `against the ${opponent} computer`}, ${moves}`;
}

/** @param {State} state */
export function rematchLabel({ seats }) {
  const asker = seats.find((seat) => seat.wantsRematch);
  if (!asker) return "Play again";
  return asker.isYours ? "Rematch offered" : "Accept rematch";
}

/** @param {Seat} seat */
export function remarkOn({ isOpen, isYours, wantsRematch }) {
  if (isOpen) return "waiting for a player";
  return (isYours ? " (you)" : "") + (wantsRematch ? " wants a rematch" : "");
}
