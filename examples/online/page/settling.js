// One rule against stray taps: whatever has just come under the finger ignores it for a moment. That
// covers the second half of a double tap, and a friend's offer that appears as you reach for Undo.
// A button that stays as it was counts every tap. Keys are never ignored.

/** People cannot react to a change in less time than this. */
export const SETTLING_MS = 400;

/** @param {Element} element */
export function letSettle(element) {
  element.animate({ pointerEvents: ["none", "none"] }, SETTLING_MS);
}
