import { byId, setText } from "./dom.js";

/**
 * The one line for messages. Trouble with the connection comes first, then the result of what you
 * just did, and then a calm hint.
 */
export class Messages {
  #trouble = "";
  #refusal = "";
  #success = "";
  #hint = "";

  /** @param {string} text */
  setTrouble(text) {
    this.#trouble = text;
    this.#show();
  }

  /** @param {string} text */
  setRefusal(text) {
    this.#refusal = text;
    this.#success = "";
    byId("notice").replaceChildren(); // So that a screen reader says it again, even if it is the same.
    this.#show();
  }

  /** @param {string} text */
  setSuccess(text) {
    this.#refusal = "";
    this.#success = text;
    this.#show();
  }

  /**
   * A new hint is news, such as a friend's offer, so an older result must not hide it.
   * @param {string} text
   */
  setHint(text) {
    if (text === this.#hint) return;
    this.#hint = text;
    this.setSuccess("");
  }

  #show() {
    const notice = this.#trouble || this.#refusal;
    setText(byId("notice"), notice);
    setText(byId("hint"), notice ? "" : this.#success || this.#hint);
  }
}
