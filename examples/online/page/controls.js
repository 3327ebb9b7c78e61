/** @import { Send, State } from "./types.js" */
import { byId, setText } from "./dom.js";
import * as ask from "./state.js";
import { rematchLabel } from "./words.js";

/**
 * Puts a chosen mark back, or else goes to the start of your last turn. Nothing if there is neither.
 * @param {State} state
 */
function undoRequest(state) {
  if (ask.isYourTurn(state) && state.board.chosen.length > 0) {
    return { type: "put-back", version: state.version };
  }
  const yourTurns = ask.turnsBegun(state).filter((turn) => state.seats[turn.seat].isYours);
  const last = yourTurns.at(-1);
  return last && ask.isAlone(state) ? { type: "jump", ply: last.begin } : undefined;
}

/** @type {(id: string, isShown: boolean, onPress: () => unknown) => void} */
function offer(id, isShown, onPress) {
  byId(id).hidden = !isShown;
  byId(id).onclick = onPress;
}

/**
 * The buttons by the board. Those that share a place are never shown together.
 * @param {State} state
 * @param {Send} send
 * @param {{ restart: () => unknown, keptRoom: string | undefined }} newGames
 */
export function showControls(state, send, { restart, keptRoom }) {
  const isAlone = ask.isAlone(state);
  const isOver = state.toMove === null;
  const isLookingBack = isAlone && ask.isLookingBack(state);
  const mayBringBack = keptRoom !== undefined && !ask.hasYourMoves(state);
  const undo = undoRequest(state);

  offer("bring-back", mayBringBack, () => (location.hash = `#${keptRoom}`));
  offer("undo", !mayBringBack && (isAlone || undo !== undefined), () => undo && send(undo));
  byId("undo").ariaDisabled = String(undo === undefined);

  offer("reset", isAlone, restart);
  setText(byId("reset"), isOver ? "Play again" : "Reset");
  byId("reset").classList.toggle("main", isOver);
  offer("rematch", !isAlone && ask.isPlayer(state) && isOver, () => send({ type: "rematch" }));
  setText(byId("rematch"), rematchLabel(state));

  offer("invite", isAlone, () => send({ type: "invite" }));
  byId("leave").hidden = isAlone;

  offer("latest", isLookingBack, () => send({ type: "jump", ply: state.moves.length }));
  const isComputerWaiting = isLookingBack && !isOver && !ask.isYourTurn(state);
  offer("resume", isComputerWaiting, () => send({ type: "resume" }));
}
