/** @import { State } from "./types.js" */
import { byId, keepChildren, onPress } from "./dom.js";
import { drawMark } from "./marks.js";
import { hasFreeSeat, isYourTurn, yourSeatIn } from "./state.js";

/**
 * The marks of the seat that you move for next.
 * @param {State} state
 */
function yourMarks(state) {
  const seat = isYourTurn(state) ? Number(state.toMove) : yourSeatIn(state);
  return [...(state.seats[seat]?.marks ?? "")];
}

/** @type {(mark: string, state: State) => boolean} */
const isUsedUp = (mark, state) => isYourTurn(state) && state.board.playable[mark].length === 0;

/** Where you can place several marks: a button for each. You may choose before it is your turn. */
export class MarkPicker {
  #chosen = "";
  #onChoice;

  /** @param {() => void} onChoice */
  constructor(onChoice) {
    this.#onChoice = onChoice;
  }

  /** @param {State} state */
  markFor(state) {
    const marks = yourMarks(state).filter((mark) => !isUsedUp(mark, state));
    return marks.includes(this.#chosen) ? this.#chosen : (marks[0] ?? state.seats[0].marks[0]);
  }

  /** @type {(state: State, isLooking: boolean) => void} */
  show(state, isLooking) {
    const marks = yourMarks(state);
    const isInPlay = state.toMove !== null && !hasFreeSeat(state) && !isLooking;
    const count = isInPlay && marks.length > 1 ? marks.length : 0;
    keepChildren(byId("marks"), "button", count).forEach((button, index) => {
      const mark = marks[index];
      drawMark(button, mark);
      button.ariaLabel = mark;
      button.ariaPressed = String(mark === this.markFor(state));
      button.ariaDisabled = String(isUsedUp(mark, state));
      onPress(button, () => {
        this.#chosen = mark;
        this.#onChoice();
      });
    });
  }
}
