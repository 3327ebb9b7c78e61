/** @import { Send, State } from "./types.js" */
import { byId, openDialog, showButton } from "./dom.js";
import * as ask from "./state.js";

/**
 * The buttons for inviting a friend, and for playing with one. At most three fit by the board, so
 * an offer's buttons take the place of all these.
 * @type {(state: State, send: Send) => void}
 */
export function showFriendControls(state, send) {
  const isWatcher = !ask.isPlayer(state);
  const hasFreeSeat = ask.hasFreeSeat(state);
  showButton("invite", ask.isAlone(state), () => send({ type: "invite" }));
  showButton("cancel", hasFreeSeat && !isWatcher, () => send({ type: "cancel-invitation" }));
  showButton("take-seat", hasFreeSeat && isWatcher, () => send({ type: "take-seat" }));
  byId("leave").hidden = !isWatcher;

  const isPlaying = ask.isWithFriend(state) && !ask.liveOffer(state);
  const isOver = state.toMove === null;
  const mayReopen = ask.isHost(state) && ask.absentSeat(state) !== undefined;
  showButton("resign", isPlaying && !isOver, () => openDialog("resigning"));
  byId("really-resign").onclick = () => send({ type: "resign" });
  showButton("rematch", isPlaying && isOver, () => send({ type: "rematch" }));
  showButton("reopen", isPlaying && mayReopen, () => send({ type: "reopen-seat" }));
  showButton("other-game", isPlaying && !mayReopen, () => {
    byId("proposal").scrollIntoView();
    byId("proposed-variant").focus();
  });
}
