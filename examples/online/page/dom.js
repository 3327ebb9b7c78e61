/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const fieldById = (id) => /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(id));

/** @param {string} id */
export const openDialog = (id) => /** @type {HTMLDialogElement} */ (byId(id)).showModal();

/** @type {(id: string, isShown: boolean, onPress: () => unknown) => void} */
export function showButton(id, isShown, onPress) {
  byId(id).hidden = !isShown;
  byId(id).onclick = onPress;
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
