/** @import { Send, State } from "./types.js" */
import { byId, fieldById, keepChildren, setText } from "./dom.js";
import { isInvited } from "./state.js";
import { remarkOn } from "./words.js";

/** The panel of an invited game: who plays, your name, and the link to send. */
export class PlayersPanel {
  #name = fieldById("name");
  #link = /** @type {HTMLInputElement} */ (byId("link"));
  #isTyping = false;

  /** @param {Send} send */
  constructor(send) {
    this.#name.oninput = () => (this.#isTyping = true);
    this.#name.onchange = () => {
      this.#isTyping = false;
      send({ type: "rename", name: this.#name.value.trim() });
    };
    this.#link.onfocus = () => this.#link.select();
  }

  /** @param {State} state */
  show(state) {
    const { seats } = state;
    byId("players").hidden = !isInvited(state);
    keepChildren(byId("seats"), "li", seats.length).forEach((item, index) => {
      // A name is only ever text, and its own <bdi> keeps its writing direction from the rest.
      const [label, name, remark] = keepChildren(item, "bdi", 3);
      setText(label, `${seats[index].label}: `);
      setText(name, seats[index].isOpen ? "" : seats[index].name || "Anonymous");
      setText(remark, remarkOn(seats[index]));
    });
    const yours = seats.find((seat) => seat.isYours);
    if (!this.#isTyping) this.#name.value = yours?.name ?? "";
    if (this.#name.parentElement) this.#name.parentElement.hidden = !yours;
    if (this.#link.value !== location.href) this.#link.value = location.href;
  }
}
