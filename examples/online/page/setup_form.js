/** @import { Restarter } from "./restarter.js" */
/** @import { Send, State, Variant } from "./types.js" */
import { byId, fieldById, keepChildren, setText } from "./dom.js";
import { isAlone } from "./state.js";

const LEAST_WIN_LENGTH = 3;

/** The menus. Another opponent keeps the position, and any other change starts a new game. */
export class SetupForm {
  /** @type {State | undefined} */ #state;
  #changesOnTheirWay = 0;
  #variants;
  #restarter;

  /**
   * @param {Variant[]} variants
   * @param {Send} send
   * @param {Restarter} restarter
   */
  constructor(variants, send, restarter) {
    this.#variants = variants;
    this.#restarter = restarter;
    byId("variant").append(...variants.map(({ name, title }) => new Option(title, name)));

    const changeOpponent = () => send({ type: "opponent", ...chosenPlayers() });
    this.#onChange("variant", () => restarter.restart(this.#chosenVariant(), chosenPlayers()));
    this.#onChange("size", () => this.restart());
    this.#onChange("win-length", () => this.restart());
    this.#onChange("opponent", changeOpponent);
    this.#onChange("host-seat", changeOpponent);
  }

  /** Starts a new game with what the menus show. */
  restart() {
    const [rows, cols] = fieldById("size").value.split(" × ").map(Number);
    const winLength = Number(fieldById("win-length").value);
    const setup = { rows, cols, winLength, ...chosenPlayers() };
    return this.#restarter.restart(this.#chosenVariant(), setup);
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    // The answer to an earlier change must not put a menu back under somebody's arrow key.
    if (this.#changesOnTheirWay > 0) return;

    const { setup } = state;
    byId("setup").hidden = !isAlone(state);
    choose("variant", setup.variant);
    const variant = this.#chosenVariant();
    const size = `${setup.rows} × ${setup.cols}`;
    const squares = range(variant.minSide, variant.maxSide).map((side) => `${side} × ${side}`);
    offer("size", [...new Set([...squares, `${variant.rows} × ${variant.cols}`, size])]);
    offer("win-length", range(LEAST_WIN_LENGTH, Math.max(setup.rows, setup.cols)).map(String));
    choose("size", size, variant.takesSize);
    choose("win-length", String(setup.winLength), variant.takesWinLength);
    choose("opponent", setup.opponent);
    choose("host-seat", String(setup.hostSeat), setup.opponent !== "same-device");
    setText(byId("summary"), variant.summary);
  }

  /** @type {(id: string, sendChange: () => Promise<unknown>) => void} */
  #onChange(id, sendChange) {
    byId(id).onchange = async () => {
      this.#changesOnTheirWay += 1;
      await sendChange();
      this.#changesOnTheirWay -= 1;
      if (this.#state) this.show(this.#state);
    };
  }

  #chosenVariant() {
    return (
      this.#variants.find(({ name }) => name === fieldById("variant").value) ?? this.#variants[0]
    );
  }
}

function chosenPlayers() {
  return { opponent: fieldById("opponent").value, hostSeat: Number(fieldById("host-seat").value) };
}

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** @type {(id: string, texts: string[]) => void} */
function offer(id, texts) {
  keepChildren(byId(id), "option", texts.length).forEach((option, i) => setText(option, texts[i]));
}

/** @type {(id: string, value: string, isEnabled?: boolean) => void} */
function choose(id, value, isEnabled = true) {
  Object.assign(fieldById(id), { value, disabled: !isEnabled });
}
