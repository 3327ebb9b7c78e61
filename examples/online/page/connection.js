/** @import { Reply, Send, State } from "./types.js" */

/** The secret that holds this browser's seats. */
function token() {
  const parts = [...crypto.getRandomValues(new Uint32Array(4))];
  localStorage.token ??= parts.map((part) => part.toString(16).padStart(8, "0")).join("");
  return localStorage.token;
}

/** Stays in the room that the address names, or in a new one, and comes back after each break. */
export class Connection {
  /** @type {WebSocket | undefined} */ #socket;
  /** @type {State | undefined} */ #state;
  /** @type {Parameters<Send>[0][]} */ #unsent = [];
  #awaitsReply = false;
  #timer = 0;
  #onState;
  #onNotice;

  /**
   * @param {(state: State) => void} onState
   * @param {(text: string) => void} onNotice
   */
  constructor(onState, onNotice) {
    this.#onState = onState;
    this.#onNotice = onNotice;
    this.#open();
  }

  /**
   * Requests go one at a time, each made from the latest state, so quick taps are not stale.
   * @type {Send}
   */
  send = (makeRequest) => {
    if (this.#state) this.#unsent.push(makeRequest);
    this.#sendNext();
  };

  #open() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    const room = location.hash.slice(1) || undefined;
    socket.onopen = () => this.#ask({ type: "join", token: token(), room });
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#reopen(event.reason);
    this.#socket = socket;
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onclose = null;
    this.#socket?.close();
    this.#state = undefined;
    this.#unsent = [];
  }

  /** @param {string} reason */
  #reopen(reason) {
    this.#close();
    this.#onNotice(`${reason || "There is no connection."} Trying again…`);
    // A random wait, so that the clients of a restarted server do not all come at once.
    setTimeout(() => this.#open(), 500 + 1000 * Math.random());
  }

  /** @param {object} request */
  #ask(request) {
    this.#socket?.send(JSON.stringify(request));
    this.#awaitsReply = true;
    this.#timer = window.setTimeout(() => this.#reopen("The server does not answer."), 5000);
  }

  #sendNext() {
    if (!this.#state || this.#awaitsReply) return;
    const makeRequest = this.#unsent.shift();
    if (makeRequest) this.#ask(makeRequest(this.#state));
  }

  /** @param {State | Reply} message */
  #receive(message) {
    if (message.type === "state") {
      if (!this.#state) history.replaceState(null, "", `#${message.room}`);
      this.#state = message;
      this.#onNotice("");
      this.#onState(message);
      return;
    }
    clearTimeout(this.#timer);
    this.#awaitsReply = false;
    if (message.type === "refused") {
      this.#onNotice(message.message);
      // With no state yet, it was the join. A full server may have space later.
      if (this.#state) this.#onState(this.#state);
      else if (["no-such-room", "bad-request"].includes(message.reason)) this.#close();
      else this.#reopen(message.message);
    }
    this.#sendNext();
  }
}
