/** @import { State } from "./types.js" */
/** @import { Intent } from "./cell.js" */
import { showOverlay } from "./board_overlay.js";
import { paintCell } from "./cell.js";
import { byId, keepChildren } from "./dom.js";
import { hasStones } from "./marks.js";
import { indexAfterKey, roveTo } from "./roving.js";

/** A finger cannot be sure to hit a cell that is narrower than this. */
const SURE_TOUCH_PX = 24;

/** The board, as an ARIA grid with one tab stop. It reports taps and keys, and decides nothing. */
export class BoardGrid {
  /** @type {HTMLElement[]} */ #cells = [];
  #grid = byId("board");
  #cols = 1;
  #current = 0;
  #isTouch = false;
  #onChoose;

  /** @param {(cell: number, mayHaveMissed: boolean) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
    this.#grid.addEventListener("keydown", (event) => this.#onKey(event));
    // Safari's click does not say what made it.
    this.#grid.addEventListener("pointerdown", (event) => {
      this.#isTouch = event.pointerType === "touch";
    });
  }

  focus() {
    this.#cells[this.#current]?.focus();
  }

  /** @type {(state: State, intent: Intent) => void} */
  show(state, intent) {
    const { rows, cols } = state.setup;
    const side = state.board.subBoardSide;
    const startsSubBoard = (/** @type {number} */ n) => side > 0 && n > 0 && n % side === 0;
    byId("table").style.setProperty("--rows", String(rows));
    byId("table").style.setProperty("--cols", String(cols));
    byId("table").classList.toggle("by-column", state.board.movesByColumn);
    byId("game").classList.toggle("stones", hasStones(state.board, rows, cols));
    this.#grid.ariaLabel = `Board, ${rows} rows by ${cols} columns`;
    this.#grid.ariaBusy = String(intent.pending !== undefined);
    this.#cols = cols;
    this.#cells = keepChildren(this.#grid, "div", rows).flatMap((row, index) => {
      row.role = "row";
      row.style.setProperty("--row", String(index));
      row.classList.toggle("below-rule", startsSubBoard(index));
      return keepChildren(row, "div", cols);
    });
    this.#cells.forEach((cell, index) => {
      cell.role = "gridcell";
      cell.classList.toggle("after-rule", startsSubBoard(index % cols));
      cell.onfocus = () => this.#rove(index);
      cell.onclick = () => this.#onChoose(index, this.#isTouch && cell.offsetWidth < SURE_TOUCH_PX);
      paintCell(cell, index, state, intent);
    });
    const focused = this.#cells.findIndex((cell) => cell === document.activeElement);
    this.#rove(focused >= 0 ? focused : Math.min(this.#current, this.#cells.length - 1));
    showOverlay(state);
  }

  /** @param {number} current */
  #rove(current) {
    this.#current = current;
    roveTo(this.#cells, current);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = indexAfterKey(event, this.#current, this.#cols, this.#cells.length);
    if (target !== undefined) {
      event.preventDefault();
      this.#cells[target]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (!event.repeat) this.#onChoose(this.#current, false);
    }
  }
}
