/** @import { State } from "./types.js" */
import { keepChildren, setText } from "./dom.js";
import { placeOf } from "./words.js";

/** An ARIA grid with a roving tabindex: Tab reaches one cell, and the arrow keys choose which. */
export class BoardGrid {
  /** @type {HTMLElement[]} */ #cells = [];
  #cols = 1;
  #current = 0;
  #grid;
  #onPlay;

  /**
   * @param {HTMLElement} grid
   * @param {(cell: number) => void} onPlay
   */
  constructor(grid, onPlay) {
    this.#grid = grid;
    this.#onPlay = onPlay;
    grid.addEventListener("keydown", (event) => this.#onKey(event));
  }

  focus() {
    this.#cells[this.#current].focus();
  }

  /** @param {State} state */
  show(state) {
    const { rows, cols } = state.setup;
    const side = state.board.subBoardSide;
    const startsSubBoard = (/** @type {number} */ n) => side > 0 && n > 0 && n % side === 0;
    this.#grid.style.setProperty("--side", String(cols));
    this.#cols = cols;
    this.#cells = keepChildren(this.#grid, "div", rows).flatMap((row, index) => {
      row.role = "row";
      row.classList.toggle("below-rule", startsSubBoard(index));
      return keepChildren(row, "div", cols);
    });
    this.#cells.forEach((cell, index) => {
      cell.role = "gridcell";
      cell.classList.toggle("after-rule", startsSubBoard(index % cols));
      cell.onfocus = () => this.#rove(index);
      cell.onclick = () => this.#onPlay(index);
      paint(cell, index, state);
    });
    const focused = this.#cells.findIndex((cell) => cell === document.activeElement);
    this.#rove(focused >= 0 ? focused : Math.min(this.#current, this.#cells.length - 1));
  }

  /** @param {number} current */
  #rove(current) {
    this.#current = current;
    this.#cells.forEach((cell, index) => (cell.tabIndex = index === current ? 0 : -1));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const rowStart = this.#current - (this.#current % this.#cols);
    const rowEnd = rowStart + this.#cols - 1;
    const target = {
      ArrowLeft: Math.max(this.#current - 1, rowStart),
      ArrowRight: Math.min(this.#current + 1, rowEnd),
      ArrowUp: this.#current - this.#cols,
      ArrowDown: this.#current + this.#cols,
      Home: event.ctrlKey ? 0 : rowStart,
      End: event.ctrlKey ? this.#cells.length - 1 : rowEnd,
    }[event.key];
    const plays = event.key === "Enter" || event.key === " ";
    if (event.altKey || event.metaKey || (target === undefined && !plays)) return;
    event.preventDefault();
    if (target !== undefined) this.#cells[target]?.focus();
    else if (!event.repeat) this.#onPlay(this.#current);
  }
}

/**
 * The cell that a tap on `index` means, if a mark may go there. A tap may choose a whole column.
 * @param {number} index
 * @param {State} state
 */
export function playableAt(index, { board, setup }) {
  const choosesColumn = board.movesByColumn && board.marks[index] === ".";
  return Object.values(board.playable)
    .flat()
    .find((cell) => cell === index || (choosesColumn && (cell - index) % setup.cols === 0));
}

/**
 * @param {HTMLElement} cell
 * @param {number} index
 * @param {State} state
 */
function paint(cell, index, state) {
  const { board, seats, toMove } = state;
  const mark = board.marks[index].replace(".", "");
  const isPlayable = playableAt(index, state) !== undefined;
  const closedBy = Object.keys(board.closedBy).find((key) => board.closedBy[key].includes(index));
  const words = [placeOf(index, state), mark || "empty"];
  if (cell.classList.toggle("winning", board.winning.includes(index)))
    words.push("decided the game");
  if (cell.classList.toggle("fading", board.fading.includes(index))) words.push("about to go");
  if (closedBy) words.push(closedBy === "." ? "closed" : `won by ${closedBy}`);
  setText(cell, mark);
  cell.dataset.mark = mark;
  cell.dataset.closedBy = closedBy ?? "";
  cell.ariaLabel = words.join(", ");
  cell.ariaDisabled = String(!isPlayable || toMove === null || !seats[toMove].isYours);
  cell.classList.toggle("blocked", !mark && !isPlayable && toMove !== null);
  cell.classList.toggle("last", mark !== "" && index === state.moves[state.cursor - 1]?.cell);
}
