/** @import { Messages } from "./messages.js" */
/** @import { State } from "./types.js" */
import { byId, showButton } from "./dom.js";
import { hasFreeSeat, isPlayer } from "./state.js";

/** What follows `#` in the address, without the "." or ")" that a sentence may have added. */
export const roomInAddress = () => location.hash.match(/[a-z0-9]+/i)?.[0] ?? "";

const linkField = () => /** @type {HTMLInputElement} */ (byId("link"));

/**
 * `navigator.clipboard` exists only on https and localhost. The old command works on a home network
 * too.
 * @param {Messages} messages
 */
function copyLink(messages) {
  linkField().focus({ preventScroll: true });
  linkField().select();
  if (document.execCommand("copy")) {
    byId("copy").focus();
    messages.setSuccess("The link is copied. Paste it into a message to your friend.");
  } else {
    linkField().scrollIntoView();
    messages.setRefusal("This browser would not copy the link. It is under Players.");
  }
}

/** @param {Messages} messages */
async function shareLink(messages) {
  try {
    await navigator.share({ title: "Play Tic-Tac-Toe with me", url: location.href });
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === "AbortError";
    if (!wasDismissed) messages.setRefusal("This browser would not share the link. Copy it.");
  }
}

/**
 * The link to send. While you wait for a friend, its buttons are by the board.
 * @type {(state: State, messages: Messages) => void}
 */
export function showLink(state, messages) {
  if (linkField().value !== location.href) linkField().value = location.href;
  linkField().onfocus = () => linkField().select();

  const isWaiting = isPlayer(state) && hasFreeSeat(state);
  showButton("copy", isWaiting, () => copyLink(messages));
  showButton("share", isWaiting && "share" in navigator, () => shareLink(messages));
}
