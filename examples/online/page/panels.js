/** @import { Send, State } from "./types.js" */
import { byId, fieldById, keepChildren, setText } from "./dom.js";
import { describeMove, remarkOn } from "./words.js";

/** @type {(state: State, send: Send, mayJump: boolean) => void} */
export function showMoves(state, send, mayJump) {
  const list = byId("moves");
  const [start, prefix] = mayJump ? ["Jump to the start", "Jump to move"] : ["The start", "Move"];
  const items = keepChildren(list, "li", state.moves.length + 1);
  items.forEach((item, ply) => {
    const [button] = keepChildren(item, "button", 1);
    const move = state.moves[ply - 1];
    setText(button, move ? `${prefix} ${ply}: ${describeMove(move, state)}` : start);
    button.ariaCurrent = String(ply === state.cursor);
    button.ariaDisabled = String(!mayJump);
    button.onclick = () => send(() => ({ type: "jump", ply }));
  });
  if (state.cursor === state.moves.length) list.scrollTop = list.scrollHeight;
}

/** @param {State} state */
export function showPlayers({ seats }) {
  keepChildren(byId("seats"), "li", seats.length).forEach((item, index) => {
    // A name is only ever text, and its own <bdi> keeps its writing direction from the rest.
    const [label, name, remark] = keepChildren(item, "bdi", 3);
    setText(label, `${seats[index].label}: `);
    setText(name, seats[index].isOpen ? "" : seats[index].name || "Anonymous");
    setText(remark, remarkOn(seats[index]));
  });
  const yours = seats.find((seat) => seat.isYours);
  const name = fieldById("name");
  if (!name.classList.contains("typing")) name.value = yours?.name ?? "";
  if (name.parentElement) name.parentElement.hidden = !yours;
  if (fieldById("link").value !== location.href) fieldById("link").value = location.href;
}

/** Where the mover has several marks, such as X and O in `wild`: a button for each. */
export class MarkPicker {
  #chosen = "";

  /** @param {State} state */
  markFor({ board: { playable } }) {
    const marks = Object.keys(playable);
    return [this.#chosen, ...marks].find((mark) => playable[mark]?.length > 0) ?? marks[0];
  }

  /** @param {State} state */
  show(state) {
    const { playable } = state.board;
    const marks = Object.keys(playable);
    // The row stays during the other's turn, or Reset would slide under a finger on its way here.
    const mayChoose = marks.length > 1 && state.seats.some((seat) => seat.isYours);
    keepChildren(byId("marks"), "button", mayChoose ? marks.length : 0).forEach((button, i) => {
      setText(button, marks[i]);
      button.ariaPressed = String(marks[i] === this.markFor(state));
      button.ariaDisabled = String(playable[marks[i]].length === 0);
      button.onclick = () => {
        this.#chosen = marks[i];
        this.show(state);
      };
    });
  }
}
