/** @import { State } from "./types.js" */
import { byId, keepChildren, setText } from "./dom.js";
import { isYourTurn } from "./state.js";

/** @param {State} state */
const playableMarks = ({ board: { playable } }) =>
  Object.keys(playable).filter((mark) => playable[mark].length > 0);

/** Where the mover can place several marks, such as X and O in `wild`: a button for each. */
export class MarkPicker {
  #chosen = "";
  #onChoice;

  /** @param {(refusal: string) => void} onChoice The refusal is empty if the choice was taken. */
  constructor(onChoice) {
    this.#onChoice = onChoice;
  }

  /** @param {State} state */
  markFor(state) {
    const marks = playableMarks(state);
    if (marks.includes(this.#chosen)) return this.#chosen;
    return marks[0] ?? Object.keys(state.board.playable)[0];
  }

  /** @param {State} state */
  show(state) {
    const marks = Object.keys(state.board.playable);
    const playable = playableMarks(state);
    const hasChoice = isYourTurn(state) && playable.length > 1;
    keepChildren(byId("marks"), "button", hasChoice ? marks.length : 0).forEach((button, index) => {
      const mark = marks[index];
      const isPlayable = playable.includes(mark);
      setText(button, mark);
      button.ariaPressed = String(mark === this.markFor(state));
      button.ariaDisabled = String(!isPlayable);
      button.onclick = () => {
        if (isPlayable) this.#chosen = mark;
        this.#onChoice(isPlayable ? "" : `${mark} cannot be placed now.`);
      };
    });
  }
}
