// The buttons around the board: when each is there, and what it sends.

/** @import { Parts, State } from "./types.js" */
import { LATEST_ROOM } from "./connection.js";
import { byId, enableButton, onPress, setText, showButton } from "./dom.js";
import { readAddress } from "./link.js";
import { letSettle } from "./settling.js";
import * as ask from "./state.js";

/** @type {(live: State, parts: Parts) => void} */
export function showActions(live, parts) {
  showControls(live, parts);
  showOffer(live, parts);
  showSeatActions(live, parts);
  showLoneActions(live, parts);
}

/** @type {(live: State, parts: Parts) => void} */
function showControls(live, { send, viewer, mover, dialogs }) {
  const mayAct = ask.isPlayer(live) && !viewer.isLooking;
  const isOver = live.toMove === null;
  const hasChosen = ask.isYourTurn(live) && live.board.chosen.length > 0;
  const isMidMove = mover.aimed !== undefined || mover.pending !== undefined;

  const hasTurnToUndo = ask.hasYourMoves(live) && live.resigned === null;
  enableButton("undo", mayAct && (isMidMove || hasTurnToUndo), () => {
    if (mover.aimed !== undefined) return mover.stopAiming();
    return send(hasChosen ? { type: "put-back", version: live.version } : { type: "take-back" });
  });

  setText(byId("again"), isOver ? "Play again" : "Reset");
  byId("again").classList.toggle("main", isOver && mayAct);
  enableButton("again", mayAct && (isOver || live.moves.length > 0), () => {
    if (ask.isAlone(live)) return send({ type: "restart", ...live.setup });
    return send(isOver ? { type: "rematch" } : { type: "other-game", ...live.setup });
  });

  const mayResign = mayAct && ask.isWithFriend(live) && !isOver && live.moves.length > 0;
  showButton("resign", mayResign, () => dialogs.open("resign-dialog"));
  onPress(byId("really-resign"), () => send({ type: "resign" }));
}

/** @type {(live: State, parts: Parts) => void} */
function showOffer(live, { send, viewer }) {
  const offer = ask.liveOffer(live);
  const isYours = offer !== undefined && live.seats[offer.seat].isYours;
  const isTheirs = offer !== undefined && !isYours;
  const answer = (/** @type {string} */ type) => () => send({ type, offer: offer?.number });
  showButton("accept", isTheirs, answer("accept"));
  showButton("decline", isTheirs, answer("decline"));
  showButton("withdraw", isYours && !viewer.isLooking, answer("decline"));
  if (byId("accept").dataset.offer !== String(offer?.number)) letSettle(byId("accept"));
  byId("accept").dataset.offer = String(offer?.number);
}

/** @type {(live: State, parts: Parts) => void} */
function showSeatActions(live, { send, enter, viewer, link }) {
  const isWaiting = ask.isPlayer(live) && ask.hasFreeSeat(live);
  showButton("send-link", ask.isPlayer(live) && ask.isSomebodyAwaited(live), () => link.open(live));
  byId("send-link").classList.toggle("main", isWaiting);
  showButton("cancel", isWaiting, async () => {
    if ((await send({ type: "cancel-invitation" }))?.type === "accepted") await enter(LATEST_ROOM);
  });

  const seatKey = readAddress().key;
  showButton("take-seat", ask.mayTakeSeat(live, seatKey) && !viewer.isLooking, () =>
    send({ type: "take-seat", seatKey }),
  );
}

/** @type {(live: State, parts: Parts) => void} */
function showLoneActions(live, { send, viewer }) {
  const { shown = live, isLooking } = viewer;
  showButton("go-back", isLooking, () => viewer.goBack());
  showButton("play-on", isLooking && ask.mayPlayOn(shown, live), () => viewer.playOn());
  showButton("ask-again", live.hasComputerFailed && !isLooking, () => send({ type: "resume" }));

  const isInPlay = !live.hasComputerFailed && !isLooking;
  showButton("bring-back", isInPlay && live.earlierGame !== null, () =>
    send({ type: "open-game", game: live.earlierGame }),
  );
}
