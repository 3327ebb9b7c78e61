/** @import { Send, State } from "./types.js" */
import { byId, keepChildren, setText } from "./dom.js";
import { indexAfterKey, roveTo } from "./roving.js";
import { isAlone, turnsBegun, turnsOf } from "./state.js";
import { rowAndColumnOf } from "./words.js";

/** @param {State} state */
function entriesFor(state) {
  const mayJump = isAlone(state);
  const turns = turnsOf(state).map(({ end, moves }, index) => {
    const places = moves.map((move) => rowAndColumnOf(move.cell, state).join(","));
    const text = `${index + 1}. ${moves[0].mark} ${places.join(" ")}`;
    // The label holds the text, so that voice control finds a button by what it shows.
    return { ply: end, text, label: `${mayJump ? "Jump to move" : "Move"} ${text}` };
  });
  return [{ ply: 0, text: "Start", label: mayJump ? "Jump to the start" : "The start" }, ...turns];
}

/**
 * A strip of the turns, with one tab stop however long the game is.
 * @type {(state: State, send: Send) => void}
 */
export function showMoves(state, send) {
  const strip = byId("moves");
  const entries = entriesFor(state);
  const current = turnsBegun(state).length;
  const buttons = keepChildren(strip, "button", entries.length);
  buttons.forEach((button, index) => {
    setText(button, entries[index].text);
    button.ariaLabel = entries[index].label;
    button.ariaCurrent = String(index === current);
    button.ariaDisabled = String(!isAlone(state));
    button.classList.toggle("later", index > current);
    button.onclick = () => send({ type: "jump", ply: entries[index].ply });
    button.onfocus = () => roveTo(buttons, index);
    button.onkeydown = (event) => {
      const target = indexAfterKey(event, index, buttons.length, buttons.length);
      if (target === undefined) return;
      event.preventDefault();
      buttons[target]?.focus();
    };
  });

  if (strip.contains(document.activeElement)) return;
  roveTo(buttons, current);
  const { offsetLeft, offsetWidth } = buttons[current];
  strip.scrollLeft = offsetLeft + offsetWidth / 2 - strip.clientWidth / 2;
}
