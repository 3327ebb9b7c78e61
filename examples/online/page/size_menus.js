/** @import { GameChoice, Variant } from "./types.js" */
import { fieldById, keepChildren, setText } from "./dom.js";

const LEAST_WIN_LENGTH = 3;

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** @type {(menu: HTMLElement, texts: string[]) => void} */
function setOptions(menu, texts) {
  keepChildren(menu, "option", texts.length).forEach((option, i) => setText(option, texts[i]));
}

/** The menus for a size and a win length. They always show a game that can be played. */
export class SizeMenus {
  #size = fieldById("size");
  #winLength = fieldById("win-length");

  /** @type {(variant: Variant, choice: Omit<GameChoice, "variant">) => void} */
  show(variant, { rows, cols, winLength }) {
    const squares = range(variant.minSide, variant.maxSide).map((side) => `${side}×${side}`);
    setOptions(this.#size, [
      ...new Set([...squares, `${variant.rows}×${variant.cols}`, `${rows}×${cols}`]),
    ]);
    this.#size.value = `${rows}×${cols}`;
    this.#size.disabled = !variant.takesSize;
    this.#winLength.disabled = !variant.takesWinLength;

    // A small board cuts the wanted length short, and a larger one gives it back.
    let wanted = winLength;
    this.#winLength.onchange = () => (wanted = this.choice().winLength);
    const fitWinLength = () => {
      const longest = Math.max(this.choice().rows, this.choice().cols);
      setOptions(this.#winLength, range(LEAST_WIN_LENGTH, longest).map(String));
      this.#winLength.value = String(Math.min(wanted, longest));
    };
    this.#size.onchange = fitWinLength;
    fitWinLength();
  }

  choice() {
    const [rows, cols] = this.#size.value.split("×").map(Number);
    return { rows, cols, winLength: Number(this.#winLength.value) };
  }
}
