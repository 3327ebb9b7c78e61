/** @import { State } from "./types.js" */
import { isComputer } from "./state.js";

const PAUSE_MS = 500;

/** @type {(state: State, before: State) => boolean} */
function isComputersMove(state, before) {
  const isNextMove = state.room === before.room && state.moves.length === before.cursor + 1;
  const isAtEnd = state.cursor === state.moves.length;
  return isNextMove && isAtEnd && isComputer(state.moves[before.cursor].seat, state);
}

/**
 * Passes states on, with a pause before each of the computer's moves so that the eye can follow
 * them. Any other state is shown at once, in place of those that still wait.
 */
export class Pacer {
  /** @type {State[]} */ #waiting = [];
  /** @type {State | undefined} */ #latest;
  #shownAt = 0;
  #timer = 0;
  #show;

  /** @param {(state: State) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** @param {State} state */
  add(state) {
    const mustWait = this.#latest !== undefined && isComputersMove(state, this.#latest);
    this.#latest = state;
    clearTimeout(this.#timer);
    if (mustWait) {
      this.#waiting.push(state);
      this.#showNextLater();
    } else {
      this.#waiting = [state];
      this.#showNext();
    }
  }

  #showNextLater() {
    const pause = this.#shownAt + PAUSE_MS - performance.now();
    this.#timer = window.setTimeout(() => this.#showNext(), pause);
  }

  #showNext() {
    const state = this.#waiting.shift();
    if (!state) return;
    this.#shownAt = performance.now();
    this.#show(state);
    if (this.#waiting.length > 0) this.#showNextLater();
  }
}
