/** @import { BackButton } from "./back_button.js" */
import { byId } from "./dom.js";
import { letSettle } from "./settling.js";

/** One dialog at a time. Back closes it, as Escape does. */
export class Dialogs {
  /** @type {HTMLDialogElement | undefined} */ #current;
  #closeCurrent = () => this.#current?.close();
  #back;

  /** @param {BackButton} back */
  constructor(back) {
    this.#back = back;
  }

  /** @param {string} id */
  open(id) {
    if (this.#current?.open) return;
    this.#current = /** @type {HTMLDialogElement} */ (byId(id));
    this.#current.onclose = () => {
      letSettle(document.body);
      this.#back.release(this.#closeCurrent);
    };
    this.#back.hold(this.#closeCurrent);
    this.#current.showModal();
    letSettle(document.body);
  }

  /** @param {string} id */
  async close(id) {
    if (this.#current?.id === id) await this.#back.release(this.#closeCurrent);
  }
}
