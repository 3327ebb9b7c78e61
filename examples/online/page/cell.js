/** @import { State } from "./types.js" */
import { drawMark } from "./marks.js";
import { hasFreeSeat, isYourTurn, markListing, targetOf } from "./state.js";
import { placeOf, rowAndColumnOf } from "./words.js";

/**
 * What the person is in the middle of, and the server does not know yet.
 * @typedef {object} Intent
 * @property {string} mark The mark that a move would place.
 * @property {number} [aimed] A cell that has been touched once, and waits for a second touch.
 * @property {number} [pending] The cell of a move that is on its way.
 * @property {boolean} isLooking This is not the live position.
 */

/** @type {(index: number, aimed: number | undefined, state: State) => boolean} */
function isInLineWith(index, aimed, state) {
  if (aimed === undefined) return false;
  const [row, column] = rowAndColumnOf(index, state);
  const [aimedRow, aimedColumn] = rowAndColumnOf(aimed, state);
  return row === aimedRow || column === aimedColumn;
}

/**
 * Shows one cell, by classes for the eye and by words for a screen reader.
 * @type {(cell: HTMLElement, index: number, state: State, intent: Intent) => void}
 */
export function paintCell(cell, index, state, intent) {
  const { board } = state;
  const mark = board.marks[index].replace(".", "");
  const removed = mark ? undefined : markListing(index, board.removed);
  const closedBy = markListing(index, board.closedBy);
  const isPlayable = markListing(targetOf(index, state), board.playable) !== undefined;
  const isChosenMarksKind = board.chosen.some((chosen) => board.marks[chosen] === mark);
  const isIntended = index === intent.aimed || index === intent.pending;

  const words = [placeOf(index, state), mark || "empty"];
  /** @type {(className: string, applies: boolean, word?: string) => void} */
  const flag = (className, applies, word) => {
    cell.classList.toggle(className, applies);
    if (applies && word) words.push(word);
  };
  flag("winning", board.winning.includes(index), "decided the game");
  flag("scored", board.scored.includes(index), "scored");
  flag("fading", board.fading.includes(index), "about to go");
  flag("chosen", board.chosen.includes(index), "chosen");
  flag("removed", removed !== undefined, `${removed} was just removed`);
  flag("closed", closedBy !== undefined, closedBy === "." ? "closed" : `won by ${closedBy}`);
  flag("placed", board.placed.includes(index));
  flag("blocked", !isPlayable && !mark && state.toMove !== null);
  flag("movable", isPlayable && mark !== "" && !board.movesByColumn);
  flag("aimed", index === intent.aimed);
  flag("in-line", isInLineWith(index, intent.aimed, state));
  flag("pending", index === intent.pending);

  const ghost = isIntended ? intent.mark : removed;
  if (ghost && !mark) drawMark(cell, ghost, "ghost");
  else drawMark(cell, mark);
  cell.dataset.owner = String(board.owners[mark] ?? "");
  cell.dataset.closedBy = String(board.owners[closedBy ?? ""] ?? "");
  cell.ariaLabel = words.join(", ");
  const mayTap =
    isYourTurn(state) && !hasFreeSeat(state) && !intent.isLooking && intent.pending === undefined;
  cell.ariaDisabled = String(!mayTap || !(isPlayable || isChosenMarksKind));
}
