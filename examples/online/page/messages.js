import { byId, setText } from "./dom.js";

/**
 * The one line for messages. Trouble with the connection comes first, then the refusal of what you
 * just did, and then a calm hint.
 */
export class Messages {
  #trouble = "";
  #refusal = "";
  #hint = "";

  /** @param {string} text */
  setTrouble(text) {
    this.#trouble = text;
    this.#show();
  }

  /** @param {string} text */
  setRefusal(text) {
    this.#refusal = text;
    byId("notice").replaceChildren(); // So that a screen reader says it again, even if it is the same.
    this.#show();
  }

  /** @param {string} text */
  setHint(text) {
    this.#hint = text;
    this.#show();
  }

  #show() {
    const notice = this.#trouble || this.#refusal;
    setText(byId("notice"), notice);
    setText(byId("hint"), notice ? "" : this.#hint);
  }
}
