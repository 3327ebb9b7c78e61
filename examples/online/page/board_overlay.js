// What is drawn across the cells. In the SVG, the centre of a cell is at its column and row.

/** @import { State } from "./types.js" */
import { byId, keepChildren } from "./dom.js";
import { drawMark } from "./marks.js";
import { markListing } from "./state.js";
import { rowAndColumnOf } from "./words.js";

/** @param {State} state */
export function showOverlay(state) {
  const { links, strokes } = state.board;
  byId("lines").setAttribute("viewBox", `0.5 0.5 ${state.setup.cols} ${state.setup.rows}`);
  // A link stops short of the centres, so that it crosses no mark.
  byId("links").setAttribute("d", links.map((pair) => pathOf(pair, 0.38, state)).join(" "));
  byId("strokes").setAttribute("d", strokes.map((pair) => pathOf(pair, 0, state)).join(" "));
  showSubBoards(state);
}

/**
 * Two halves, one from each cell. They meet, unless the step leaves by one edge and comes in at the
 * other. `gap` is the share of the step that stays free at each end.
 * @type {(pair: [number, number], gap: number, state: State) => string}
 */
function pathOf([one, other], gap, state) {
  const longestStep = Math.max(1, state.board.subBoardSide);
  /** @type {(distance: number, side: number) => number} */
  const stepOf = (distance, side) =>
    Math.abs(distance) > longestStep ? distance - Math.sign(distance) * side : distance;

  /** @type {(from: number, to: number) => string} */
  function half(from, to) {
    const [row, column] = rowAndColumnOf(from, state);
    const [toRow, toColumn] = rowAndColumnOf(to, state);
    const down = stepOf(toRow - row, state.setup.rows);
    const right = stepOf(toColumn - column, state.setup.cols);
    const pointAt = (/** @type {number} */ share) =>
      `${column + share * right} ${row + share * down}`;
    return `M ${pointAt(gap)} L ${pointAt(0.5)}`;
  }
  return `${half(one, other)} ${half(other, one)}`;
}

/**
 * One that is won has a large mark, and one to play in has a frame.
 * @param {State} state
 */
function showSubBoards({ board, setup }) {
  const side = board.subBoardSide;
  const across = side > 0 ? setup.cols / side : 0;
  const count = side > 0 ? (across * setup.rows) / side : 0;
  byId("sub-boards").style.setProperty("--across", String(across));
  const subBoardOf = (/** @type {number} */ cell) =>
    Math.floor(cell / setup.cols / side) * across + Math.floor((cell % setup.cols) / side);
  const open = Object.values(board.playable).flat().map(subBoardOf);
  keepChildren(byId("sub-boards"), "div", count).forEach((holder, index) => {
    const firstCell = side * (Math.floor(index / across) * setup.cols + (index % across));
    const winner = markListing(firstCell, board.closedBy)?.replace(".", "") ?? "";
    holder.dataset.owner = String(board.owners[winner] ?? "");
    holder.classList.toggle("to-play-in", open.includes(index));
    drawMark(holder, winner);
  });
}
