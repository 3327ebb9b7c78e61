import { byId, setText } from "./dom.js";

const RESULT_MS = 6000;

/**
 * The line that lies over the players' cards: trouble with the connection, or else for a while the
 * result of what you just did. It covers neither the board nor a friend's offer.
 */
export class Notice {
  #trouble = "";
  #result = "";
  #isNews = false;
  #timer = 0;

  /** @param {string} text */
  setTrouble(text) {
    this.#trouble = text;
    this.#show();
  }

  /** @type {(text: string, kind?: { isNews: boolean }) => void} */
  setResult(text, kind) {
    this.#result = text;
    this.#isNews = kind?.isNews ?? false;
    byId("notice").replaceChildren(); // So that a screen reader says it again, even if it is the same.
    this.#show();
  }

  /** A result that trouble has covered is yet to be read, so it stays. */
  dropOldResult() {
    if (!this.#trouble) this.setResult("");
  }

  #show() {
    setText(byId("notice"), this.#trouble || this.#result);
    byId("notice").classList.toggle("news", this.#isNews && !this.#trouble);
    clearTimeout(this.#timer);
    if (this.#result) this.#timer = window.setTimeout(() => this.dropOldResult(), RESULT_MS);
  }
}
