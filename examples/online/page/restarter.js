/** @import { Send, Setup, State } from "./types.js" */
import { rememberGame } from "./game_list.js";
import { hasYourMoves } from "./state.js";

/**
 * Starts new games. It has the server keep a copy of the game that is replaced, in a room of its
 * own, so that no slip costs a game.
 */
export class Restarter {
  /** @type {State | undefined} */ #state;
  /** @type {string | undefined} The room that holds the game which was last replaced here. */
  keptRoom;
  #send;
  #onKept;

  /**
   * @param {Send} send
   * @param {() => void} onKept
   */
  constructor(send, onKept) {
    this.#send = send;
    this.#onKept = onKept;
  }

  /** @param {State} state */
  follow(state) {
    if (state.room !== this.#state?.room) this.keptRoom = undefined;
    this.#state = state;
  }

  /** @param {Partial<Setup>} setup */
  async restart(setup) {
    const replaced = this.#state;
    const keep = replaced !== undefined && hasYourMoves(replaced);
    // That game is on its way out, so a further change must not keep it again.
    if (replaced) this.#state = { ...replaced, moves: [] };

    const reply = await this.#send({ type: "restart", ...setup, keep });
    if (reply?.type !== "accepted") this.#state = replaced;
    if (reply?.type !== "accepted" || !reply.keptRoom || !replaced) return;
    this.keptRoom = reply.keptRoom;
    rememberGame({ ...replaced, room: reply.keptRoom });
    this.#onKept();
  }
}
