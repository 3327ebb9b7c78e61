/**
 * A roving tabindex: Tab reaches one of the items, and the arrow keys choose which.
 * @param {HTMLElement[]} items
 * @param {number} current
 */
export function roveTo(items, current) {
  items.forEach((item, index) => (item.tabIndex = index === current ? 0 : -1));
}

/**
 * The item that a key leads to, where the items stand in rows of `width`. It may be past either
 * end, and is nothing for a key that does not move.
 * @type {(event: KeyboardEvent, current: number, width: number, count: number) => number | undefined}
 */
export function indexAfterKey(event, current, width, count) {
  if (event.altKey || event.metaKey) return undefined;
  const rowStart = current - (current % width);
  const rowEnd = rowStart + width - 1;
  return {
    ArrowLeft: Math.max(current - 1, rowStart),
    ArrowRight: Math.min(current + 1, rowEnd),
    ArrowUp: current - width,
    ArrowDown: current + width,
    Home: event.ctrlKey ? 0 : rowStart,
    End: event.ctrlKey ? count - 1 : rowEnd,
  }[event.key];
}
