/** @import { State } from "./types.js" */
import { byId, keepChildren, setText } from "./dom.js";
import { hasYourMoves, isInvited, isLookingBack, isPlayer } from "./state.js";
import { load, store } from "./storage.js";
import { summaryOf } from "./words.js";

/** @typedef {{ room: string, summary: string }} Entry */

const MOST_GAMES = 20;

/** @param {State} state */
function isUnfinished(state) {
  const isOpen = state.toMove !== null || isLookingBack(state);
  return isPlayer(state) && isOpen && (hasYourMoves(state) || isInvited(state));
}

/**
 * This browser's unfinished games, the latest first. Other tabs change them too, so they are read
 * afresh each time.
 * @returns {Entry[]}
 */
function entries() {
  try {
    return JSON.parse(load("games") ?? "[]").filter((/** @type {Entry} */ entry) => entry.room);
  } catch {
    return [];
  }
}

/** @param {string} room */
const allBut = (room) => entries().filter((entry) => entry.room !== room);

/** @param {Entry[]} games */
const save = (games) => store("games", JSON.stringify(games.slice(0, MOST_GAMES)));

/** @returns {string | undefined} */
export const latestRoom = () => entries()[0]?.room;

/** @param {string} room */
export const forgetGame = (room) => save(allBut(room));

/** @param {State} state */
export function rememberGame(state) {
  const entry = { room: state.room, summary: summaryOf(state) };
  save(isUnfinished(state) ? [entry, ...allBut(state.room)] : allBut(state.room));
}

/** @param {string} currentRoom */
export function showOtherGames(currentRoom) {
  const others = allBut(currentRoom);
  byId("other-games").hidden = others.length === 0;
  keepChildren(byId("games"), "li", others.length).forEach((item, index) => {
    const [link] = keepChildren(item, "a", 1);
    link.setAttribute("href", `#${others[index].room}`);
    setText(link, others[index].summary);
  });
}
