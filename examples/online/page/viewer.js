/** @import { BackButton } from "./back_button.js" */
/** @import { Send, State } from "./types.js" */
import { isBeforeTheEnd } from "./state.js";

/**
 * Chooses what is shown: the live game, or an earlier game or position. Looking changes nothing on
 * the server, and any change to the live game brings that back into view.
 */
export class Viewer {
  /** @type {State | undefined} */ live;
  /** @type {State | undefined} */ #viewed;
  #send;
  #back;
  #onChange;

  /**
   * @param {Send} send
   * @param {BackButton} back
   * @param {() => void} onChange
   */
  constructor(send, back, onChange) {
    this.#send = send;
    this.#back = back;
    this.#onChange = onChange;
  }

  get shown() {
    return this.#viewed ?? this.live;
  }

  /** A live game stands before its end only if a `jump` has left it there. */
  get isLooking() {
    return this.#viewed !== undefined || (this.live !== undefined && isBeforeTheEnd(this.live));
  }

  /** @param {State} state */
  follow(state) {
    if (state.room !== this.live?.room || state.version !== this.live.version) {
      this.#viewed = undefined;
      this.#back.release(this.#stopLooking);
    }
    this.live = state;
  }

  /** @type {(game: number, ply?: number) => Promise<void>} */
  async lookAt(game, ply) {
    const reply = await this.#send({ type: "view-game", game, ply });
    if (reply?.type !== "accepted" || !reply.state) return;
    if (game === this.live?.game && !isBeforeTheEnd(reply.state)) return this.goBack();
    this.#viewed = reply.state;
    this.#back.hold(this.#stopLooking);
    this.#onChange();
  }

  #stopLooking = () => {
    this.#viewed = undefined;
    this.#onChange();
  };

  async goBack() {
    await this.#back.release(this.#stopLooking);
    if (this.live && isBeforeTheEnd(this.live)) {
      await this.#send({ type: "jump", ply: this.live.moves.length });
    }
  }

  /** Makes the position that is shown the live one, and drops the later moves of its game. */
  async playOn() {
    if (!this.shown) return;
    const { game, cursor } = this.shown;
    const requests = [
      { type: "open-game", game },
      { type: "jump", ply: cursor },
      { type: "resume" },
    ];
    for (const request of requests) {
      if ((await this.#send(request))?.type !== "accepted") return;
    }
  }
}
