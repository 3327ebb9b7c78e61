/** @import { Enter, Reply, Send, State } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} onState
 * @property {(text: string) => void} onTrouble A sentence on the connection; empty once it is well.
 * @property {() => void} onNoRoom The room cannot be joined, now or later.
 */

/** In place of a room's id: the room that was played last, or a new one if there is none. */
export const LATEST_ROOM = "*";

const ANSWER_MS = 5000;
const PING_AFTER_MS = 10_000;
const URGENT_ANSWER_MS = 2000;

/**
 * Stays in one room, and comes back to it after each break. A dead connection often does not close,
 * so one timer is always running: until an answer is overdue, the next ping, or the next try.
 */
export class Connection {
  /** @type {WebSocket | undefined} */ #socket;
  /** @type {string | undefined} */ #room;
  /** @type {((reply: Reply | undefined) => void)[]} */ #awaitingReplies = [];
  /** @type {() => void} */ #onEntered = () => {};
  #hasJoined = false;
  #timer = 0;
  #probe = new AbortController();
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

  /** @type {Enter} */
  enter = (room) => {
    this.#room = room;
    this.#open();
    return new Promise((resolve) => (this.#onEntered = resolve));
  };

  #open() {
    this.#close();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    socket.onopen = () => this.#join();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#reopen(event.reason);
    this.#socket = socket;
    this.#expectAnswerWithin(ANSWER_MS);
  }

  /** For when the connection is in doubt, as it is after a phone has slept. */
  checkNow() {
    if (this.#hasJoined) {
      this.#ask({ type: "ping" });
      this.#expectAnswerWithin(URGENT_ANSWER_MS);
    } else {
      this.#probeAndEnter();
    }
  }

  /**
   * A request goes at once or not at all. One that waited could reach a game that has moved on.
   * @type {Send}
   */
  send = async (request) => (this.#hasJoined ? this.#ask(request) : undefined);

  async #join() {
    if (this.#room === LATEST_ROOM) {
      const list = await this.#ask({ type: "list-rooms", token: this.#token });
      if (!list) return;
      if (list.type === "refused") return this.#reopen(list.message);
      this.#room = list.rooms?.[0]?.room;
    }
    // It comes to watch, so that no reconnection takes a seat. The token still holds its own.
    const reply = await this.#ask({
      type: "join",
      token: this.#token,
      room: this.#room,
      watch: true,
    });
    if (reply?.type !== "refused") return;
    if (["no-such-room", "bad-request"].includes(reply.reason)) {
      this.#listener.onNoRoom();
    } else {
      this.#reopen(reply.message); // A full server or room may have space later.
    }
  }

  /** @type {Send} */
  #ask(request) {
    this.#socket?.send(JSON.stringify(request));
    if (this.#awaitingReplies.length === 0) this.#expectAnswerWithin(ANSWER_MS);
    return new Promise((resolve) => this.#awaitingReplies.push(resolve));
  }

  /** @param {Reply} reply */
  #onReply(reply) {
    this.#awaitingReplies.shift()?.(reply); // Replies come in the order of the requests.
    if (this.#awaitingReplies.length > 0) this.#expectAnswerWithin(ANSWER_MS);
    else this.#setTimer(PING_AFTER_MS, () => this.#ask({ type: "ping" }));
  }

  /** @param {State | Reply} message */
  #receive(message) {
    if (message.type !== "state") {
      this.#onReply(message);
      return;
    }
    const isBack = !this.#hasJoined;
    this.#hasJoined = true;
    this.#room = message.room;
    this.#listener.onState(message);
    if (!isBack) return;
    this.#listener.onTrouble("");
    this.#onEntered();
  }

  #close() {
    clearTimeout(this.#timer);
    this.#probe.abort();
    this.#probe = new AbortController();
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
    this.#setTimer(500 + 1000 * Math.random(), () => this.#probeAndEnter());
  }

  /** Firefox makes a WebSocket wait up to a minute if earlier ones have failed, so none is risked. */
  async #probeAndEnter() {
    this.#close();
    const { signal } = this.#probe;
    this.#expectAnswerWithin(ANSWER_MS);
    const response = await fetch("icon.svg", { cache: "no-store", signal }).catch(() => undefined);
    if (signal.aborted) return;
    if (response?.ok) this.#open();
    else this.#reopen("");
  }

  /** @param {number} milliseconds */
  #expectAnswerWithin(milliseconds) {
    this.#setTimer(milliseconds, () => this.#reopen("The server does not answer."));
  }

  /** @type {(milliseconds: number, action: () => void) => void} */
  #setTimer(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, milliseconds);
  }
}
