/** @import { Dialogs } from "./dialogs.js" */
/** @import { Send, State } from "./types.js" */
import { byId, onPress, setText, showButton } from "./dom.js";
import { hasFreeSeat, isSomebodyAwaited } from "./state.js";

/**
 * `#ROOM`, or `#ROOM/KEY` with the key to a seat. A sentence may have added a "." or a ")".
 * @returns {{ room?: string, key?: string }}
 */
export const readAddress = () =>
  location.hash.match(/(?<room>[a-z0-9]+)(\/(?<key>[a-z0-9]+))?/i)?.groups ?? {};

/** The link for a friend: to the free seat, or back to their own from another browser. */
export class LinkDialog {
  /** A new key would end the one that was sent, so it is kept until the friend is back. */
  #seatLink = "";
  #field = /** @type {HTMLInputElement} */ (byId("link"));
  #dialogs;
  #send;

  /**
   * @param {Dialogs} dialogs
   * @param {Send} send
   */
  constructor(dialogs, send) {
    this.#dialogs = dialogs;
    this.#send = send;
    this.#field.onfocus = () => this.#field.select();
    onPress(byId("copy"), () => this.#copy());
    showButton("share", "share" in navigator, () => this.#share());
  }

  /** @param {State} state */
  follow(state) {
    if (isSomebodyAwaited(state)) return;
    this.#seatLink = "";
    this.#dialogs.close("link-dialog");
  }

  /** @param {State} state */
  async open(state) {
    const roomLink = new URL(`#${state.room}`, location.href).href;
    if (hasFreeSeat(state)) {
      this.#show(roomLink, "The first to take the seat plays. Anybody else can watch.");
      return;
    }
    if (!this.#seatLink.startsWith(roomLink)) {
      const reply = await this.#send({ type: "reopen-seat" });
      if (reply?.type !== "accepted") return;
      this.#seatLink = `${roomLink}/${reply.seatKey}`;
    }
    this.#show(
      this.#seatLink,
      "It moves your friend's seat to the browser that opens it. It works once.",
    );
  }

  /** @type {(link: string, help: string) => void} */
  #show(link, help) {
    this.#field.value = link;
    setText(byId("link-help"), help);
    this.#dialogs.open("link-dialog");
  }

  /** `navigator.clipboard` exists only on https and localhost. This works on a home network too. */
  #copy() {
    this.#field.select();
    const done = "The link is copied. Paste it into a message to your friend.";
    setText(byId("link-help"), document.execCommand("copy") ? done : "Copy the link by hand.");
  }

  async #share() {
    try {
      await navigator.share({ title: "Play with me", url: this.#field.value });
    } catch (error) {
      const wasDismissed = error instanceof DOMException && error.name === "AbortError";
      if (!wasDismissed)
        setText(byId("link-help"), "This browser would not share the link. Copy it.");
    }
  }
}
