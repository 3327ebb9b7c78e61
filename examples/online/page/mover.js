/** @import { Send, State } from "./types.js" */
import { SETTLING_MS } from "./settling.js";
import { isComputer, isYourTurn, markListing, targetOf } from "./state.js";

/**
 * Turns taps on the board into moves. A tap means one move, on the position that was shown: while a
 * move is on its way, or the computer is about to answer, another tap does nothing.
 */
export class Mover {
  /** @type {number | undefined} */ aimed;
  /** @type {number | undefined} */ pending;
  /** @type {State | undefined} */ #state;
  #lastTap = { place: -1, time: 0 };
  #send;
  #markFor;
  #onChange;

  /**
   * @param {Send} send
   * @param {(state: State) => string} markFor
   * @param {() => void} onChange Called when `aimed` or `pending` has changed.
   */
  constructor(send, markFor, onChange) {
    this.#send = send;
    this.#markFor = markFor;
    this.#onChange = onChange;
  }

  /** @param {State} state */
  follow(state) {
    if (state.version !== this.#state?.version || state.room !== this.#state.room) {
      this.aimed = undefined;
    }
    this.#state = state;
  }

  /**
   * A tap on a playable cell that `mayHaveMissed` only aims. A second one on that cell plays.
   * @type {(cell: number, mayHaveMissed: boolean) => void}
   */
  choose = (cell, mayHaveMissed) => {
    const state = this.#state;
    if (!state || this.pending !== undefined || this.#isSecondHalfOfDoubleTap(cell, state)) return;
    if (state.toMove !== null && isComputer(state.toMove, state)) return;

    const target = targetOf(cell, state);
    const isPlayable = isYourTurn(state) && markListing(target, state.board.playable);
    if (mayHaveMissed && isPlayable && target !== this.aimed) {
      this.aimed = target;
      this.#onChange();
    } else {
      this.#play(target, state);
    }
  };

  stopAiming() {
    this.aimed = undefined;
    this.#onChange();
  }

  playAimedCell() {
    if (this.#state && this.aimed !== undefined) this.#play(this.aimed, this.#state);
  }

  /** @type {(cell: number, state: State) => number} */
  #placeOf(cell, state) {
    return state.board.movesByColumn ? cell % state.setup.cols : cell;
  }

  /** @type {(cell: number, state: State) => boolean} */
  #isSecondHalfOfDoubleTap(cell, state) {
    const isSoon = performance.now() - this.#lastTap.time < SETTLING_MS;
    return isSoon && this.#placeOf(cell, state) === this.#lastTap.place;
  }

  /** @type {(cell: number, state: State) => Promise<void>} */
  async #play(cell, state) {
    this.#lastTap = { place: this.#placeOf(cell, state), time: performance.now() };
    this.aimed = undefined;
    this.pending = cell;
    this.#onChange();

    const { marks, chosen, playable } = state.board;
    const isLikeChosen = chosen.length > 0 && marks[cell] === marks[chosen[0]];
    if (isLikeChosen && isYourTurn(state) && !markListing(cell, playable)) {
      await this.#chooseInstead(cell, state);
    } else {
      await this.#sendMove(cell, state);
    }
    this.pending = undefined;
    this.#onChange();
  }

  /**
   * Puts the chosen mark back, and chooses the one on `cell` unless it is that one.
   * @type {(cell: number, state: State) => Promise<void>}
   */
  async #chooseInstead(cell, state) {
    const reply = await this.#send({ type: "put-back", version: state.version });
    if (reply?.type !== "accepted" || !this.#state || state.board.chosen.includes(cell)) return;
    await this.#sendMove(cell, this.#state);
  }

  /** @type {(cell: number, state: State) => Promise<unknown>} */
  #sendMove(cell, state) {
    return this.#send({ type: "move", version: state.version, cell, mark: this.#markFor(state) });
  }
}
