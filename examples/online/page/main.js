// Wires the parts together. The server sends each state whole, and the page only shows it.

/** @import { Send, State, Variant } from "./types.js" */
import { BoardGrid } from "./board.js";
import { Connection } from "./connection.js";
import { showControls } from "./controls.js";
import { byId, setText } from "./dom.js";
import { ignoreDoubleTapsOnButtons } from "./double_taps.js";
import { forgetGame, latestRoom, rememberGame, showOtherGames } from "./game_list.js";
import { MarkPicker } from "./mark_picker.js";
import { Messages } from "./messages.js";
import { showMoves } from "./move_list.js";
import { Mover } from "./mover.js";
import { Pacer } from "./pacer.js";
import { PlayersPanel } from "./players.js";
import { Restarter } from "./restarter.js";
import { SetupForm } from "./setup_form.js";
import { isInvited } from "./state.js";
import { ownToken } from "./storage.js";
import { announcementOf, detailsOf, hintFor, placeOf, statusOf } from "./words.js";

/** After `#` in the address, it asks for a new room. */
const NEW_ROOM = "new";

/** @type {State | undefined} */ let shown;

const messages = new Messages();
addEventListener("error", ({ error }) =>
  messages.setTrouble(`The page has stopped. ${error?.message}`),
);
const variants = await loadVariants();

const token = ownToken();
const pacer = new Pacer(onState);
const connection = new Connection(token, {
  onState: (state) => pacer.add(state),
  onTrouble: (text) => messages.setTrouble(text),
  onNoRoom,
});

/** @type {Send} */
async function send(request) {
  messages.setRefusal("");
  const reply = await connection.send(request);
  if (reply?.type === "refused") messages.setRefusal(reply.message);
  return reply;
}

const picker = new MarkPicker((refusal) => {
  messages.setRefusal(refusal);
  draw();
});
const mover = new Mover(send, (state) => picker.markFor(state), draw);
const board = new BoardGrid(mover.choose);
const restarter = new Restarter(send, draw);
const form = new SetupForm(variants, send, restarter);
const players = new PlayersPanel(send);

byId("place").onclick = () => mover.playAimedCell();
byId("show-rules").onclick = () => /** @type {HTMLDialogElement} */ (byId("rules")).showModal();
byId("show-panels").onclick = () => byId("panels").scrollIntoView();
ignoreDoubleTapsOnButtons();
addEventListener("hashchange", enterRoomOfAddress);
enterRoomOfAddress();

/** @returns {Promise<Variant[]>} */
async function loadVariants() {
  while (true) {
    try {
      const response = await fetch("variants.json");
      return await response.json();
    } catch {
      messages.setTrouble("There is no connection. Trying again…");
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

/** The bare address leads back to the game in progress. */
function enterRoomOfAddress() {
  const room = location.hash.slice(1) || latestRoom();
  connection.enter(room === NEW_ROOM ? undefined : room);
}

/** @param {string} message */
function onNoRoom(message) {
  const room = location.hash.slice(1);
  forgetGame(room || (latestRoom() ?? ""));
  if (!room) {
    enterRoomOfAddress();
    return;
  }
  shown = undefined;
  document.body.classList.remove("has-game");
  byId("leave").hidden = false;
  messages.setTrouble(message);
}

/** @param {State} state */
function onState(state) {
  const before = shown;
  shown = state;
  history.replaceState({ token }, "", `#${state.room}`);
  rememberGame(state);
  mover.follow(state);
  restarter.follow(state);
  if (state.version !== before?.version || state.room !== before.room) {
    messages.setRefusal("");
    // A new text node each time, so that the same words are said again after a second reset.
    byId("announcer").replaceChildren(announcementOf(state, before));
  }

  const focused = document.activeElement;
  if (state.room !== before?.room) scrollTo(0, 0);
  draw();
  // The focus needs a new home only if its element has gone.
  if (before?.room === state.room && isInvited(state) && !isInvited(before)) byId("link").focus();
  else if (focused && !focused.checkVisibility()) board.focus();
}

function draw() {
  if (!shown) return;
  const { aimed, pending } = mover;
  document.body.classList.add("has-game");
  for (const id of ["title", "rules-title"]) setText(byId(id), shown.title);
  setText(byId("rules-text"), shown.rules);
  setText(byId("status"), statusOf(shown));
  setText(byId("details"), detailsOf(shown));
  messages.setHint(
    aimed === undefined
      ? hintFor(shown)
      : `Aiming at ${placeOf(aimed, shown)}. Tap it again, or press Place.`,
  );

  board.show(shown, { mark: picker.markFor(shown), aimed, pending });
  picker.show(shown);
  byId("place").hidden = aimed === undefined;
  showControls(shown, send, { restart: () => form.restart(), keptRoom: restarter.keptRoom });
  showMoves(shown, send);
  form.show(shown);
  players.show(shown);
  showOtherGames(shown.room);
}
