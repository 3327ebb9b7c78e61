/** @import { State } from "./types.js" */
import { byId, keepChildren, onPress, setText } from "./dom.js";
import { indexAfterKey, roveTo } from "./roving.js";
import { turnsBegun, turnsOf } from "./state.js";
import { placeOf } from "./words.js";

/**
 * A number for each turn, with one tab stop however long the game is.
 * @type {(state: State, lookAt: (ply: number) => unknown) => void}
 */
export function showMoves(state, lookAt) {
  const list = byId("moves");
  const turns = turnsOf(state);
  const current = turnsBegun(state).length;
  const buttons = keepChildren(list, "button", turns.length > 0 ? turns.length + 1 : 0);

  buttons.forEach((button, number) => {
    const turn = turns[number - 1];
    const places = turn?.moves.map(({ mark, cell }) => `${mark} at ${placeOf(cell, state)}`);
    setText(button, turn ? String(number) : "Start");
    button.title = turn ? `Move ${number}: ${places.join(" and ")}` : "Start of the game";
    button.ariaLabel = button.title;
    button.ariaCurrent = String(number === current);
    button.dataset.owner = String(turn?.seat ?? "");
    onPress(button, () => lookAt(turn?.end ?? 0));
    button.onfocus = () => roveTo(buttons, number);
    button.onkeydown = (event) => {
      const target = indexAfterKey(event, number, buttons.length, buttons.length);
      if (target === undefined) return;
      event.preventDefault();
      buttons[target]?.focus();
    };
  });

  if (buttons.length === 0 || list.contains(document.activeElement)) return;
  roveTo(buttons, current);
  // `scrollIntoView` would scroll the page too.
  list.scrollLeft = buttons[current].offsetLeft - list.clientWidth / 2;
}
