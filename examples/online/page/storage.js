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

/**
 * The secret that holds this browser's seats. The server keeps it in a cookie, which outlives what
 * scripts store. One that the page has stored comes first, and the cookie is set to it.
 *
 * Release 1.1 stored it under the bare key "token". Another site at the same address may use that
 * key too, so its value counts only if it has the form of that release's. The tab's history has a
 * copy, which keeps the seat through a reload in a browser that blocks all storage.
 * @param {AbortSignal} signal
 */
export async function ownToken(signal) {
  const stored =
    load("token") ?? history.state?.token ?? read("token")?.match(/^[0-9a-f]{32}$/)?.[0];
  const response = await fetch("token", { signal, headers: { "X-Token": stored ?? "" } });
  if (!response.ok) throw new Error(response.statusText);
  const token = await response.text();
  store("token", token);
  return token;
}
