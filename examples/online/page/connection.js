/** @import { Reply, Send, State } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} onState
 * @property {(text: string) => void} onTrouble A sentence on the connection; empty once it is well.
 * @property {(message: string) => void} onNoRoom The room cannot be joined, now or later.
 */

/** Stays in one room, and comes back to it after each break. */
export class Connection {
  /** @type {WebSocket | undefined} */ #socket;
  /** @type {string | undefined} */ #room;
  /** @type {((reply: Reply | undefined) => void)[]} */ #awaitingReplies = [];
  #hasJoined = false;
  #timer = 0;
  #token;
  #listener;

  /**
   * @param {string} token
   * @param {Listener} listener
   */
  constructor(token, listener) {
    this.#token = token;
    this.#listener = listener;
  }

  /**
   * Leaves the present room for this one, or for a new one.
   * @param {string} [room]
   */
  enter(room) {
    this.#close();
    this.#room = room;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    socket.onopen = () => this.#join();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#reopen(event.reason);
    this.#socket = socket;
  }

  /**
   * A request goes at once or not at all. One that waited could reach a game that has moved on.
   * @type {Send}
   */
  send = async (request) => (this.#hasJoined ? this.#ask(request) : undefined);

  async #join() {
    const reply = await this.#ask({ type: "join", token: this.#token, room: this.#room });
    if (reply?.type !== "refused") return;
    if (["no-such-room", "bad-request"].includes(reply.reason)) {
      this.#close();
      this.#listener.onNoRoom(reply.message);
    } else {
      this.#reopen(reply.message); // A full server or room may have space later.
    }
  }

  /** @type {Send} */
  #ask(request) {
    this.#socket?.send(JSON.stringify(request));
    const reply = new Promise((resolve) => this.#awaitingReplies.push(resolve));
    this.#watchForSilence();
    return reply;
  }

  #watchForSilence() {
    clearTimeout(this.#timer);
    if (this.#awaitingReplies.length === 0) return;
    this.#timer = window.setTimeout(() => this.#reopen("The server does not answer."), 5000);
  }

  /** @param {State | Reply} message */
  #receive(message) {
    if (message.type !== "state") {
      this.#awaitingReplies.shift()?.(message); // Replies come in the order of the requests.
      this.#watchForSilence();
      return;
    }
    if (!this.#hasJoined) this.#listener.onTrouble("");
    this.#hasJoined = true;
    this.#room = message.room;
    this.#listener.onState(message);
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
      this.#socket.close();
    }
    this.#hasJoined = false;
    for (const resolve of this.#awaitingReplies.splice(0)) resolve(undefined);
  }

  /** @param {string} reason */
  #reopen(reason) {
    this.#close();
    this.#listener.onTrouble(`${reason || "There is no connection."} Trying again…`);
    // A random wait, so that the clients of a restarted server do not all come at once.
    this.#timer = window.setTimeout(() => this.enter(this.#room), 500 + 1000 * Math.random());
  }
}
