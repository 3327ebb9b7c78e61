/** @import { State } from "./types.js" */
import { byId, keepChildren, setText } from "./dom.js";
import { drawMark } from "./marks.js";
import { hasFreeSeat, isComputer, isInvited, isPlayer, yourSeatIn } from "./state.js";
import { capitalised, counted, speaksToYou } from "./words.js";

/** Where seats share their marks, a label is a word, such as Order. @param {string} label */
const isMark = (label) => label.length === 1;

/** @type {(seat: number, state: State) => string} */
function titleOf(seat, state) {
  const { label, name, isOpen, isYours } = state.seats[seat];
  if (isOpen) return "Free seat";
  if (isComputer(seat, state)) return "Computer";
  if (isInvited(state) && name) return name;
  if (speaksToYou(state)) return isYours ? "You" : "Your friend";
  return isMark(label) ? `Player ${label}` : label;
}

/** @type {(seat: number, state: State) => string} */
function remarkOn(seat, state) {
  const { label, wins, isPresent, isOpen, isYours } = state.seats[seat];
  // A player knows their own side, unless it has a name. A watcher needs the label in any case.
  const needsLabel = !isMark(label) && !(isPlayer(state) && label.startsWith("Player"));
  const remarks = [
    counted(wins, "win"),
    isInvited(state) && isYours && "you",
    isInvited(state) && !isPresent && !isOpen && "away",
    needsLabel && label !== titleOf(seat, state) && label,
    isComputer(seat, state) && capitalised(state.setup.opponent),
  ];
  return remarks.filter(Boolean).join(" · ");
}

/**
 * Both players, with their marks, their wins and the points of this game. The mover's card stands
 * out. With a friend, the field for your name lies on your card.
 * @param {State} state
 */
export function showPlayers(state) {
  const nameSeat = isInvited(state) ? yourSeatIn(state) : -1;
  byId("name").hidden = nameSeat < 0;
  byId("name").dataset.seat = String(nameSeat);
  byId("name").classList.toggle("after-mark", isMark(state.seats[0].label));
  byId("name").classList.toggle("before-points", state.seats[0].points !== null);
  state.seats.forEach(({ label, points }, seat) => {
    const card = byId(`seat-${seat}`);
    // A name is only ever text, and its own <bdi> keeps its writing direction from the rest.
    const [mark, name, remark, score] = keepChildren(card, "bdi", 4);
    drawMark(mark, isMark(label) ? label : "");
    mark.dataset.owner = isMark(label) ? String(seat) : "";
    setText(name, seat === nameSeat ? "" : titleOf(seat, state));
    setText(remark, remarkOn(seat, state));
    setText(score, points === null ? "" : String(points));
    score.dataset.caption = state.scoreName;
    card.ariaLabel = label;
    card.ariaCurrent = String(seat === state.toMove && !hasFreeSeat(state));
    card.classList.toggle("winner", seat === state.winner);
  });
  setText(byId("draws"), counted(state.draws, "draw"));
}
