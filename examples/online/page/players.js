/** @import { State } from "./types.js" */
import { byId, keepChildren, setText } from "./dom.js";
import { isInvited } from "./state.js";
import { remarkOn } from "./words.js";

/**
 * The panel of an invited game: who plays, who is away, and the score.
 * @param {State} state
 */
export function showPlayers(state) {
  const { seats } = state;
  byId("players").hidden = !isInvited(state);
  keepChildren(byId("seats"), "li", seats.length).forEach((item, index) => {
    // A name is only ever text, and its own <bdi> keeps its writing direction from the rest.
    const [label, name, remark] = keepChildren(item, "bdi", 3);
    setText(label, `${seats[index].label}: `);
    setText(name, seats[index].isOpen ? "" : seats[index].name || "Anonymous");
    setText(remark, remarkOn(seats[index]));
  });
}
