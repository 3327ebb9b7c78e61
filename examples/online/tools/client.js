/** @import { Reply, State } from "../page/types.js" */
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";

/** Speaks the server's protocol without a browser. */
export class Client {
  /** @type {State | undefined} */ state;
  /** @type {(state: State) => void} */ onState = () => {};
  /** @type {((reply: Reply) => void)[]} */ #waiting = [];

  /** @param {string} url The address of the page. */
  constructor(url, token = randomBytes(16).toString("hex")) {
    this.token = token;
    this.socket = new WebSocket(`${url.replace("http", "ws")}ws`);
    this.socket.on("message", (text) => {
      const message = JSON.parse(String(text));
      if (message.type === "state") this.onState((this.state = message));
      else this.#waiting.shift()?.(message);
    });
    this.socket.on("close", (_, why) => {
      for (const resolve of this.#waiting.splice(0)) {
        resolve({ type: "refused", reason: "closed", message: String(why) });
      }
    });
  }

  /** @param {string} [room] Left out, a new room is made. */
  async join(room) {
    await once(this.socket, "open");
    const reply = await this.ask({ type: "join", token: this.token, room });
    if (reply.type === "refused") throw new Error(reply.message);
    return this;
  }

  /** @type {(request: object) => Promise<Reply>} */
  ask(request) {
    this.socket.send(JSON.stringify(request));
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** @type {(cell: number, mark: string) => Promise<Reply>} */
  play(cell, mark) {
    return this.ask({ type: "move", version: this.state?.version, cell, mark });
  }
}

/**
 * A host and a guest in one room. The host moves first.
 * @param {string} url
 * @param {object} [setup] What differs from the classic game.
 */
export async function startInvitedGame(url, setup) {
  const host = await new Client(url).join();
  await host.ask({
    type: "restart",
    variant: "classic",
    opponent: "invited",
    hostSeat: 0,
    ...setup,
  });
  return [host, await new Client(url).join(host.state?.room)];
}
