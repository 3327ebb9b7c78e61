// What this browser remembers. A browser may block its storage, and the page then plays on without.

const PREFIX = "tictactoe.";

/** @type {(key: string) => string | null} */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} name */
export const load = (name) => read(PREFIX + name);

/** @type {(name: string, value: string) => void} */
export function store(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // Storage is blocked or full. The game is on the server, and goes on.
  }
}

function newToken() {
  const parts = [...crypto.getRandomValues(new Uint32Array(4))];
  return parts.map((part) => part.toString(16).padStart(8, "0")).join("");
}

/**
 * The secret that holds this browser's seats.
 *
 * Release 1.1 kept it under the bare key "token". Another site at the same address may use that key
 * too, so its value counts only if it has the form of ours. The tab's history gets a copy, which
 * keeps the seat through a reload even without storage.
 */
export function ownToken() {
  const isOurs = (/** @type {unknown} */ value) => /^[0-9a-f]{32}$/.test(String(value));
  /** @type {string} */
  const token = [load("token"), history.state?.token, read("token")].find(isOurs) ?? newToken();
  store("token", token);
  return token;
}
