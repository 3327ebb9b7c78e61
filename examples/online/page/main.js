// Wires the parts together. The server sends each state whole, and the page only shows it.

/** @import { Send, State } from "./types.js" */
import { showActions } from "./actions.js";
import { BackButton } from "./back_button.js";
import { BoardGrid } from "./board.js";
import { Connection, LATEST_ROOM } from "./connection.js";
import { Dialogs } from "./dialogs.js";
import { byId, onPress, setText, showButton } from "./dom.js";
import { detailsOf } from "./hints.js";
import { openHistory } from "./history_dialog.js";
import { LinkDialog, readAddress } from "./link.js";
import { MarkPicker } from "./mark_picker.js";
import { showMoves } from "./move_list.js";
import { Mover } from "./mover.js";
import { NewGameSheet } from "./new_game_sheet.js";
import { Notice } from "./notice.js";
import { OwnName } from "./own_name.js";
import { showPlayers } from "./players.js";
import { hasFreeSeat, isInvited, isPlayer, wasTakenBack } from "./state.js";
import { ownToken } from "./storage.js";
import { Viewer } from "./viewer.js";
import { announcementOf, moodOf, statusOf, tabTitleOf } from "./words.js";

const notice = new Notice();
addEventListener("error", ({ error }) =>
  notice.setTrouble(`The page has stopped. ${error?.message}`),
);
const [variants, token] = await loadFromServer();

const connection = new Connection(token, {
  onState,
  onTrouble: (text) => notice.setTrouble(text),
  onNoRoom,
});

/**
 * Tells the person of each request that fails.
 * @type {Send}
 */
async function send(request) {
  notice.setResult("");
  const reply = await connection.send(request);
  if (!reply) notice.setResult("The connection broke, so your last tap may not have counted.");
  if (reply?.type === "refused") notice.setResult(reply.message);
  return reply;
}

const back = new BackButton();
const dialogs = new Dialogs(back);
const viewer = new Viewer(send, back, () => mover.stopAiming());
const picker = new MarkPicker(draw);
const mover = new Mover(send, (state) => picker.markFor(state), draw);
const board = new BoardGrid((cell, mayHaveMissed) => {
  if (viewer.isLooking) notice.setResult("You are only looking back. No move was made.");
  else mover.choose(cell, mayHaveMissed);
});
const ownName = new OwnName(send);
const link = new LinkDialog(dialogs, send);
const parts = { send, enter: connection.enter, variants, viewer, mover, link, dialogs };
const sheet = new NewGameSheet(parts);

onPress(byId("show-rules"), () => dialogs.open("rules"));
addEventListener("keydown", (event) => {
  // A key that is held down presses once.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.key === "Escape" && viewer.isLooking) viewer.goBack();
});
for (const event of ["online", "offline"]) addEventListener(event, () => connection.checkNow());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) connection.checkNow();
});
addEventListener("hashchange", enterRoomOfAddress);
enterRoomOfAddress();

async function loadFromServer() {
  while (true) {
    try {
      const signal = AbortSignal.timeout(10_000);
      const response = await fetch("variants.json", { signal });
      return [await response.json(), await ownToken(signal)];
    } catch {
      notice.setTrouble("There is no connection. Trying again…");
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

function enterRoomOfAddress() {
  connection.enter(readAddress().room ?? LATEST_ROOM);
}

async function onNoRoom() {
  await connection.enter(LATEST_ROOM);
  notice.setResult(
    "That link is wrong, or its invitation was cancelled. This is your own latest game.",
  );
}

/** @param {State} state */
function onState(state) {
  const before = viewer.live;
  viewer.follow(state);
  mover.follow(state);
  ownName.follow(state);
  link.follow(state);

  // A seat's key stays in the address until it is used. WebKit throws if this is called too often.
  const isStale = readAddress().room !== state.room || (readAddress().key && isPlayer(state));
  if (isStale || history.state?.token !== token) {
    history.replaceState({ token }, "", isStale ? `#${state.room}` : location.hash);
  }

  if (state.room !== before?.room || state.version !== before.version) {
    notice.dropOldResult();
    // A new text node each time, so that the same words are said again after a second reset.
    byId("announcer").replaceChildren(announcementOf(state, before));
    if (isInvited(state) && wasTakenBack(state, before)) {
      notice.setResult(announcementOf(state, before), { isNews: true });
    }
  } else if (hasFreeSeat(state) !== hasFreeSeat(before)) {
    notice.dropOldResult();
  }
  if (state.toMove === null || state.game !== before?.game) dialogs.close("resign-dialog");
  draw();
}

function draw() {
  const { live, shown, isLooking } = viewer;
  if (!live || !shown) return;
  const focused = document.activeElement;
  const { aimed, pending } = mover;
  document.title = tabTitleOf(live);
  document.body.dataset.mood = isLooking ? "looking" : moodOf(live);
  for (const id of ["title", "rules-title"]) setText(byId(id), shown.title);
  setText(byId("rules-text"), shown.rules);
  setText(byId("status"), statusOf(shown, live, isLooking));
  setText(byId("details"), detailsOf({ live, shown, isLooking, aimed, variants }));

  showPlayers(shown);
  board.show(shown, { mark: picker.markFor(live), aimed, pending, isLooking });
  picker.show(live, isLooking);
  showButton("place", aimed !== undefined, () => mover.playAimedCell());
  showActions(live, parts);
  showMoves(shown, (ply) => viewer.lookAt(shown.game, ply));
  sheet.follow(live);
  onPress(byId("show-games"), () => openHistory(live, parts));

  if (focused && !focused.checkVisibility()) board.focus();
}
