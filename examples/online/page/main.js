// Wires the parts together. The server sends each state whole, and the page only shows it.

/** @import { State } from "./types.js" */
import { BoardGrid, playableAt } from "./board.js";
import { Connection } from "./connection.js";
import { byId, fieldById, setText } from "./dom.js";
import { MarkPicker, showMoves, showPlayers } from "./panels.js";
import { SetupForm } from "./setup_form.js";
import { describeMove, noteForWatcher, rematchLabel, statusOf } from "./words.js";

const showNotice = (/** @type {string} */ text) => setText(byId("notice"), text);
addEventListener("error", ({ error }) => showNotice(`The page has stopped. ${error?.message}`));

const variants = await (await fetch("variants.json")).json();
const { send } = new Connection(show, showNotice);
const form = new SetupForm(variants, send);
const picker = new MarkPicker();
const board = new BoardGrid(byId("board"), (cell) =>
  send((latest) => ({
    type: "move",
    version: latest.version,
    cell: playableAt(cell, latest) ?? cell,
    mark: picker.markFor(latest),
  })),
);

for (const type of ["resume", "rematch", "invite"])
  byId(type).onclick = () => send(() => ({ type }));
byId("name").oninput = () => byId("name").classList.add("typing");
byId("name").onchange = () => {
  byId("name").classList.remove("typing");
  const name = fieldById("name").value.trim();
  send(() => ({ type: "rename", name }));
};
byId("link").onfocus = (event) => /** @type {HTMLInputElement} */ (event.target).select();
addEventListener("hashchange", () => location.reload());

/** @param {State} state */
function show(state) {
  const { seats, toMove, moves, cursor } = state;
  const focused = document.activeElement;
  const isInvited = state.setup.opponent === "invited";
  const isPlayer = seats.some((seat) => seat.isYours);
  const isAlone = isPlayer && !isInvited;
  const details = [state.goal, state.note, state.prompt, isPlayer ? "" : noteForWatcher(state)];

  byId("panels").hidden = false;
  setText(byId("status"), statusOf(state));
  setText(byId("details"), details.filter(Boolean).join(" · "));
  setText(byId("last-move"), cursor > 0 ? describeMove(moves[cursor - 1], state) : "");
  setText(byId("rematch"), rematchLabel(state));
  board.show(state);
  picker.show(state);
  form.show(state);
  showPlayers(state);
  showMoves(state, send, isAlone);

  byId("players").hidden = !isInvited;
  for (const id of ["setup", "reset", "invite"]) byId(id).hidden = !isAlone;
  byId("leave").hidden = isAlone;
  byId("rematch").hidden = !(isInvited && isPlayer && toMove === null);
  byId("resume").hidden = !(
    isAlone &&
    cursor < moves.length &&
    toMove !== null &&
    !seats[toMove].isYours
  );

  // The focus needs a new home only if its element has gone.
  if (focused === byId("invite") && isInvited) byId("link").focus();
  else if (focused && !focused.checkVisibility()) board.focus();
}
