/** @import { Send, State } from "./types.js" */
import { fieldById } from "./dom.js";
import { isInvited } from "./state.js";
import { load, store } from "./storage.js";

/**
 * The field for your name. This browser remembers the name, and tells any room that has another. So
 * a name goes with you to the next game, and one typed while offline is sent after the break.
 */
export class OwnName {
  /** @type {State | undefined} */ #state;
  /** @type {string | undefined} For a browser that blocks its storage. */ #typed;
  /** @type {string | undefined} On its way, or refused. */ #sent;
  #isTyping = false;
  #field = fieldById("name");
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#field.oninput = () => {
      this.#isTyping = true;
      this.#typed = this.#field.value.trim();
      store("name", this.#typed);
    };
    this.#field.onkeydown = ({ key }) => {
      if (key === "Enter") this.#field.blur(); // That puts a phone's keyboard away.
    };
    this.#field.onchange = this.#field.onblur = () => {
      this.#isTyping = false;
      this.#tellTheRoom();
    };
  }

  /** @param {State} state */
  follow(state) {
    this.#state = state;
    if (this.#isTyping) return;
    this.#field.value = this.#wantedName() ?? this.#nameInRoom() ?? "";
    this.#tellTheRoom();
  }

  #wantedName() {
    return load("name") ?? this.#typed;
  }

  #nameInRoom() {
    if (!this.#state || !isInvited(this.#state)) return undefined;
    return this.#state.seats.find((seat) => seat.isYours)?.name;
  }

  async #tellTheRoom() {
    const name = this.#wantedName();
    const known = this.#nameInRoom();
    if (name === undefined || known === undefined || name === known || name === this.#sent) return;
    this.#sent = name;
    const reply = await this.#send({ type: "rename", name });
    if (reply?.type !== "refused" || reply.reason !== "bad-request") this.#sent = undefined;
  }
}
