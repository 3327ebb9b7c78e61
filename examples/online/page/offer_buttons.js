/** @import { Offer, Send, State } from "./types.js" */
import { byId, setText, showButton } from "./dom.js";
import { liveOffer } from "./state.js";

const TIME_TO_SEE_MS = 600;

/**
 * Accept and Decline, or Withdraw. A friend's offer can appear under a finger that was on its way
 * to another button, so for a moment its buttons do nothing.
 */
export class OfferButtons {
  /** @type {Offer | undefined} */ #offer;
  #timer = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {State} state */
  show(state) {
    const offer = liveOffer(state);
    const isYours = offer !== undefined && state.seats[offer.seat].isYours;
    if (offer && offer.number !== this.#offer?.number) this.#disableForAMoment();
    this.#offer = offer;

    showButton("accept", offer !== undefined && !isYours, () => this.#answer("accept"));
    showButton("decline", offer !== undefined, () => this.#answer("decline"));
    setText(byId("decline"), isYours ? "Withdraw" : "Decline");
  }

  /** @param {"accept" | "decline"} type It is the button's id too. */
  #answer(type) {
    if (byId(type).ariaDisabled === "false") this.#send({ type, offer: this.#offer?.number });
  }

  #disableForAMoment() {
    const setDisabled = (/** @type {boolean} */ isDisabled) => {
      for (const id of ["accept", "decline"]) byId(id).ariaDisabled = String(isDisabled);
    };
    setDisabled(true);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => setDisabled(false), TIME_TO_SEE_MS);
  }
}
