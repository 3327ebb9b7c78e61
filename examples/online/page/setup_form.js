/** @import { Send, Setup, State, Variant } from "./types.js" */
import { byId, fieldById, keepChildren, setText } from "./dom.js";

/** The menus. A change in any of them starts a new game. */
export class SetupForm {
  #variants;
  #send;

  /**
   * @param {Variant[]} variants
   * @param {Send} send
   */
  constructor(variants, send) {
    this.#variants = variants;
    this.#send = send;
    byId("variant").append(...variants.map(({ name }) => new Option(name)));
    byId("reset").onclick = () => this.#restart({});
    onChoice("win-length", (value) => this.#restart({ winLength: Number(value) }));
    onChoice("opponent", (opponent) => this.#restart({ opponent }));
    onChoice("host-seat", (value) => this.#restart({ hostSeat: Number(value) }));
    onChoice("size", (value) => {
      const [rows, cols] = value.split(" × ").map(Number);
      this.#restart({ rows, cols });
    });
    onChoice("variant", (variant) =>
      send(({ setup: { opponent, hostSeat } }) => ({
        type: "restart",
        variant,
        opponent,
        hostSeat,
      })),
    );
  }

  /** @param {State} state */
  show({ setup }) {
    const variant = this.#variantOf(setup);
    const squares = range(variant.minSide, variant.maxSide).map((side) => `${side} × ${side}`);
    offer("size", [...new Set([...squares, `${variant.rows} × ${variant.cols}`])]);
    offer("win-length", range(3, Math.max(setup.rows, setup.cols)).map(String));
    choose("size", `${setup.rows} × ${setup.cols}`, variant.takesSize);
    choose("win-length", String(setup.winLength), variant.takesWinLength);
    choose("opponent", setup.opponent);
    choose("host-seat", String(setup.hostSeat), setup.opponent !== "same-device");
    choose("variant", setup.variant);
    const length = variant.takesWinLength
      ? ` In this game the win length is ${setup.winLength}.`
      : "";
    setText(byId("summary"), variant.summary + length);
  }

  /** @param {Partial<Setup>} change */
  #restart(change) {
    this.#send((latest) => {
      const { rows, cols, winLength, ...rest } = { ...latest.setup, ...change };
      const { takesSize, takesWinLength } = this.#variantOf(latest.setup);
      return {
        type: "restart",
        ...rest,
        ...(takesSize && { rows, cols }),
        ...(takesWinLength && { winLength: Math.min(winLength, Math.max(rows, cols)) }),
      };
    });
  }

  /** @param {Setup} setup */
  #variantOf(setup) {
    return /** @type {Variant} */ (this.#variants.find(({ name }) => name === setup.variant));
  }
}

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** @type {(id: string, listener: (value: string) => void) => void} */
function onChoice(id, listener) {
  byId(id).onchange = () => listener(fieldById(id).value);
}

/** @type {(id: string, texts: string[]) => void} */
function offer(id, texts) {
  keepChildren(byId(id), "option", texts.length).forEach((option, i) => setText(option, texts[i]));
}

/** @type {(id: string, value: string, isEnabled?: boolean) => void} */
function choose(id, value, isEnabled = true) {
  Object.assign(fieldById(id), { value, disabled: !isEnabled });
}
