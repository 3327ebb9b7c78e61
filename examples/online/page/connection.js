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
  /** @type {Parameters<Send>[0][]} The first one is waiting for its reply. */ #requests = [];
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
    if (this.#state && this.#requests.push(makeRequest) === 1) this.#sendNext();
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
    this.#requests = [];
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
    this.#timer = window.setTimeout(() => this.#reopen("The server does not answer."), 5000);
  }

  #sendNext() {
    if (this.#state && this.#requests.length > 0) this.#ask(this.#requests[0](this.#state));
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
    if (message.type === "refused") {
      this.#onNotice(message.message);
      if (this.#state) this.#onState(this.#state);
      else this.#close(); // The join was refused.
    }
    this.#requests.shift();
    this.#sendNext();
  }
}
