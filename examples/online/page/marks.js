// Marks are drawn as strokes in a square of 100, so they look the same on every device.

/** @import { Board } from "./types.js" */

/** On a larger board, two thin marks are hard to tell apart. */
const LARGEST_SMALL_SIDE = 9;

/**
 * Whether each seat's marks are drawn as solid discs: where they fall, and on a large board.
 * @type {(board: Board, rows: number, cols: number) => boolean}
 */
export const hasStones = (board, rows, cols) =>
  board.movesByColumn || Math.max(rows, cols) > LARGEST_SMALL_SIDE;

/** @type {Record<string, string>} */
const STROKES = {
  X: "M25 25 75 75 M75 25 25 75",
  O: "M50 22a28 28 0 0 0 0 56 28 28 0 0 0 0-56",
  S: "M68 30C60 17 33 19 33 36c0 17 35 10 35 28 0 18-29 19-37 5",
  1: "M37 34 54 22V78",
  2: "M33 36c2-19 34-19 34 1 0 14-20 23-34 41h35",
  3: "M34 29c10-12 31-8 31 6 0 9-8 13-17 13 11 0 19 5 19 15 0 17-25 20-35 7",
  4: "M59 78V22L29 63H71",
  5: "M65 22H38L35 48c12-8 32-4 32 13 0 19-25 21-35 10",
  6: "M61 22C42 23 33 40 33 61a17 17 0 0 0 34 0 17 17 0 0 0-34 0",
  7: "M32 22H68L43 78",
  8: "M50 48a14 13 0 0 1 0-26 14 13 0 0 1 0 26 17 15 0 0 0 0 30 17 15 0 0 0 0-30",
  9: "M39 78C58 77 67 60 67 39a17 17 0 0 0-34 0 17 17 0 0 0 34 0",
};

/** @type {(tag: string, attributes?: Record<string, string>) => Element} */
function svgElement(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * A ghost is a mark that is not on the board: one on its way, or one that was just removed.
 * @type {(mark: string, kind: "mark" | "ghost") => Element}
 */
function pictureOf(mark, kind) {
  const picture = svgElement("svg", { viewBox: "0 0 100 100", class: kind, "aria-hidden": "true" });
  if (mark in STROKES) picture.append(svgElement("path", { d: STROKES[mark], pathLength: "1" }));
  // An added variant may have a mark with no strokes. That one is shown as a letter.
  const letter = svgElement(mark in STROKES ? "desc" : "text", { x: "50", y: "75" });
  letter.textContent = mark;
  if (kind === "mark") picture.append(letter);
  return picture;
}

/**
 * Makes the mark all that `holder` holds. One that is there already stays, and is not drawn again.
 * @type {(holder: HTMLElement, mark: string, kind?: "mark" | "ghost") => void}
 */
export function drawMark(holder, mark, kind = "mark") {
  if (holder.dataset[kind] === mark) return;
  delete holder.dataset.mark;
  delete holder.dataset.ghost;
  holder.dataset[kind] = mark;
  holder.replaceChildren(...(mark ? [pictureOf(mark, kind)] : []));
}
