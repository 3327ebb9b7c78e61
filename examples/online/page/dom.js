import { letSettle } from "./settling.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const fieldById = (id) => /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(id));

/**
 * The button shows that it is waiting until `action` is done. Meanwhile a further press does
 * nothing, unless the button has `data-repeats`.
 * @type {(button: HTMLElement, action: () => unknown) => void}
 */
export function onPress(button, action) {
  /** @param {number} change */
  function countWaiting(change) {
    const count = Number(button.dataset.waiting ?? 0) + change;
    button.dataset.waiting = String(count);
    button.ariaBusy = String(count > 0);
  }
  button.onclick = async () => {
    if (button.ariaDisabled === "true") return;
    if (button.ariaBusy === "true" && !("repeats" in button.dataset)) return;
    countWaiting(+1);
    await action();
    countWaiting(-1);
  };
}

/** @type {(id: string, isShown: boolean, action: () => unknown) => void} */
export function showButton(id, isShown, action) {
  if (isShown && byId(id).hidden) letSettle(byId(id));
  byId(id).hidden = !isShown;
  onPress(byId(id), action);
}

/**
 * A disabled button keeps its place and the focus.
 * @type {(id: string, isEnabled: boolean, action: () => unknown) => void}
 */
export function enableButton(id, isEnabled, action) {
  byId(id).ariaDisabled = String(!isEnabled);
  onPress(byId(id), action);
}

/**
 * Gives `parent` exactly `count` children. Those that it has are kept, so they keep the focus.
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {number} count
 */
export function keepChildren(parent, tag, count) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(document.createElement(tag));
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/**
 * Leaves equal text alone, or a live region would read it out again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
