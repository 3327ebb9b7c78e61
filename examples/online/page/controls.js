/** @import { Send, State } from "./types.js" */
import { byId, setText, showButton } from "./dom.js";
import * as ask from "./state.js";

/**
 * Puts a chosen mark back, or else goes to the start of your last turn. For that, a friend must
 * agree. Nothing if there is neither.
 * @param {State} state
 */
function undoRequest(state) {
  if (ask.isYourTurn(state) && state.board.chosen.length > 0) {
    return { type: "put-back", version: state.version };
  }
  const yourTurns = ask.turnsBegun(state).filter((turn) => state.seats[turn.seat].isYours);
  const last = yourTurns.at(-1);
  if (!last || state.resigned !== null) return undefined;
  return ask.isAlone(state) ? { type: "jump", ply: last.begin } : { type: "take-back" };
}

/**
 * Undo, and the buttons of a game without a friend. Those that share a place are never shown
 * together.
 * @param {State} state
 * @param {Send} send
 * @param {{ restart: () => unknown, keptRoom: string | undefined }} newGames
 */
export function showControls(state, send, { restart, keptRoom }) {
  const isAlone = ask.isAlone(state);
  const isOver = state.toMove === null;
  const isLookingBack = isAlone && ask.isLookingBack(state);
  const mayBringBack = isAlone && keptRoom !== undefined && !ask.hasYourMoves(state);
  const hasUndo = isAlone ? !mayBringBack : ask.isWithFriend(state) && !ask.liveOffer(state);
  const undo = undoRequest(state);

  showButton("bring-back", mayBringBack, () => (location.hash = `#${keptRoom}`));
  showButton("undo", hasUndo, () => undo && send(undo));
  byId("undo").ariaDisabled = String(undo === undefined);

  showButton("reset", isAlone, restart);
  setText(byId("reset"), isOver ? "Play again" : "Reset");
  byId("reset").classList.toggle("main", isOver);

  showButton("latest", isLookingBack, () => send({ type: "jump", ply: state.moves.length }));
  const isComputerWaiting = isLookingBack && !isOver && !ask.isYourTurn(state);
  const mustAskAgain = isAlone && state.hasComputerFailed;
  showButton("resume", isComputerWaiting || mustAskAgain, () => send({ type: "resume" }));
}
