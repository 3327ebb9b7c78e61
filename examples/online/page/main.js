// Wires the parts together. The server sends each state whole, and the page only shows it.

/** @import { Send, State, Variant } from "./types.js" */
import { BoardGrid } from "./board.js";
import { Connection } from "./connection.js";
import { showControls } from "./controls.js";
import { byId, openDialog, setText } from "./dom.js";
import { ignoreDoubleTapsOnButtons } from "./double_taps.js";
import { showFriendControls } from "./friend_controls.js";
import { forgetGame, latestRoom, rememberGame, showOtherGames } from "./game_list.js";
import { hintFor } from "./hints.js";
import { roomInAddress, showLink } from "./link.js";
import { MarkPicker } from "./mark_picker.js";
import { Messages } from "./messages.js";
import { showMoves } from "./move_list.js";
import { Mover } from "./mover.js";
import { OfferButtons } from "./offer_buttons.js";
import { OwnName } from "./own_name.js";
import { Pacer } from "./pacer.js";
import { showPlayers } from "./players.js";
import { ProposalForm } from "./proposal_form.js";
import { Restarter } from "./restarter.js";
import { SetupForm } from "./setup_form.js";
import { ownToken } from "./storage.js";
import { announcementOf, detailsOf, placeOf, statusOf, tabTitleOf } from "./words.js";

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
const proposal = new ProposalForm(variants, send);
const offerButtons = new OfferButtons(send);
const ownName = new OwnName(send);

byId("place").onclick = () => mover.playAimedCell();
byId("show-rules").onclick = () => openDialog("rules");
byId("show-panels").onclick = () => byId("panels").scrollIntoView();
ignoreDoubleTapsOnButtons();
for (const event of ["online", "offline"]) addEventListener(event, () => connection.checkNow());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) connection.checkNow();
});
addEventListener("hashchange", enterRoomOfAddress);
enterRoomOfAddress();

/** @returns {Promise<Variant[]>} */
async function loadVariants() {
  while (true) {
    try {
      const response = await fetch("variants.json", { signal: AbortSignal.timeout(10_000) });
      return await response.json();
    } catch {
      messages.setTrouble("There is no connection. Trying again…");
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

/** The bare address leads back to the game in progress. */
function enterRoomOfAddress() {
  const room = roomInAddress() || latestRoom();
  connection.enter(room === NEW_ROOM ? undefined : room);
}

/** @param {string} message */
function onNoRoom(message) {
  const room = roomInAddress();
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
  ownName.follow(state);
  if (state.version !== before?.version || state.room !== before.room) {
    messages.setRefusal("");
    // A new text node each time, so that the same words are said again after a second reset.
    byId("announcer").replaceChildren(announcementOf(state, before));
  }

  const focused = document.activeElement;
  if (state.room !== before?.room) scrollTo(0, 0);
  draw();
  // The focus needs a new home only if its element has gone.
  if (focused && !focused.checkVisibility()) {
    if (byId("copy").hidden) board.focus();
    else byId("copy").focus({ preventScroll: true });
  }
}

function draw() {
  if (!shown) return;
  const { aimed, pending } = mover;
  document.body.classList.add("has-game");
  document.title = tabTitleOf(shown);
  for (const id of ["title", "rules-title"]) setText(byId(id), shown.title);
  setText(byId("rules-text"), shown.rules);
  setText(byId("status"), statusOf(shown));
  setText(byId("details"), detailsOf(shown));
  messages.setHint(
    aimed === undefined
      ? hintFor(shown, variants)
      : `Aiming at ${placeOf(aimed, shown)}. Tap it again, or press Place.`,
  );

  board.show(shown, { mark: picker.markFor(shown), aimed, pending });
  picker.show(shown);
  byId("place").hidden = aimed === undefined;
  showControls(shown, send, { restart: () => form.restart(), keptRoom: restarter.keptRoom });
  showFriendControls(shown, send);
  offerButtons.show(shown);
  showLink(shown, messages);
  showMoves(shown, send);
  form.show(shown);
  proposal.show(shown);
  showPlayers(shown);
  showOtherGames(shown.room);
}
