/** A second tap within this time belongs to the first. */
export const DOUBLE_TAP_MS = 400;

/**
 * Drops the second half of a double tap on a button. It goes by the place and not by the element,
 * because the first tap may have put another button under the finger.
 */
export function ignoreDoubleTapsOnButtons() {
  const FINGER_PX = 16;
  /** @type {MouseEvent | undefined} */ let last;

  /** @param {MouseEvent} event */
  function onClick(event) {
    const isByKey = event.detail === 0;
    const isRepeat =
      last !== undefined &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < FINGER_PX;
    if (isRepeat && !isByKey) {
      event.stopPropagation();
      event.preventDefault();
    } else if (event.target instanceof Element && event.target.closest("button")) {
      last = event;
    }
  }
  addEventListener("click", onClick, { capture: true });
}
