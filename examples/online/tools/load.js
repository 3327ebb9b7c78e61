// The load benchmark: node tools/load.js [--seconds N] [--bots N] [--sync-delay MS] [--beside SERVER] [GAMES...]
// Each game has two connections, with heartbeats, and makes a move a second. It reads Linux's /proc.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Client, startInvitedGame } from "./client.js";
import { program, TemporaryServer, withWatchedDisk } from "./server.js";

const { values, positionals } = parseArgs({
  options: {
    seconds: { type: "string", default: "30" },
    bots: { type: "string", default: "0" },
    "sync-delay": { type: "string", default: "0" },
    beside: { type: "string" },
  },
  allowPositionals: true,
});

/** @type {(name: string, text: string, least: number, most: number) => number} */
function numberFrom(name, text, least, most) {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  console.error(`${name} must be from ${least} to ${most}`);
  process.exit(2);
}

const seconds = numberFrom("--seconds", values.seconds, 1, 60);
const botCount = numberFrom("--bots", values.bots, 0, 100);
const syncDelay = numberFrom("--sync-delay", values["sync-delay"], 0, 100);
const gameCounts = (positionals.length > 0 ? positionals : ["100", "1000"]).map((text) =>
  numberFrom("games", text, 1, 7900),
);

// Cell after cell on this board, X and O make no line in their first 60 moves.
const BOARD = { rows: 9, cols: 9, winLength: 9 };

/**
 * Plays one game, and notes the milliseconds from when each move was due until the other seat had
 * it. A late move is timed from when it was due, so a stalled server cannot hide by slowing us.
 * @param {Client[]} seats
 * @param {number} start
 * @param {number[]} delays Those of all the games.
 */
async function playGame(seats, start, delays) {
  for (let ply = 0; ply < seconds; ply++) {
    const due = start + 1000 * ply;
    await sleep(due - performance.now());
    const sent = Math.min(due, performance.now());
    const shown = new Promise((resolve) => {
      seats[1 - (ply % 2)].onState = (state) => state.cursor > ply && resolve(performance.now());
    });
    if ((await seats[ply % 2].play(ply, "XO"[ply % 2])).type !== "accepted") return;
    delays.push((await shown) - sent);
  }
}

/**
 * Thousands of whole states would keep this program's garbage collector busy, and its pauses would
 * count against the server.
 * @param {Client} client
 */
function keepLittleOfEachState(client) {
  client.socket.on("message", () =>
    Object.assign(client.state ?? {}, { board: null, moves: null, seats: null, rules: null }),
  );
}

/**
 * Pings every ten seconds. That errs on the high side, since a page pings only when it is idle.
 * @param {Client} client
 */
async function keepAHeartBeating(client) {
  await sleep(10_000 * Math.random(), null, { ref: false });
  while (client.socket.readyState === client.socket.OPEN) {
    client.ask({ type: "ping" });
    await sleep(10_000, null, { ref: false });
  }
}

/**
 * Keeps the hard bot thinking, in a game where it uses all its time.
 * @param {string} url
 */
async function keepABotBusy(url) {
  const client = await new Client(url).join();
  const restart = () =>
    client.ask({ type: "restart", variant: "ultimate", opponent: "hard", hostSeat: 1 });
  client.onState = (state) => state.cursor === 1 && restart();
  await restart();
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => Promise<T>} make
 */
async function inBatches(count, make) {
  /** @type {T[]} */ const made = [];
  while (made.length < count) {
    const length = Math.min(50, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, i) => make(made.length + i)))));
  }
  return made;
}

/**
 * Kills the server, and counts the moves that a new one finds.
 * @param {TemporaryServer} server
 * @param {Client[][]} games
 */
async function countStoredMoves(server, games) {
  await server.stop("SIGKILL");
  await server.start();
  const cursors = await inBatches(games.length, async (index) => {
    const [host] = games[index];
    const again = await new Client(server.url, host.token).join(host.state?.room);
    return again.state?.cursor ?? 0;
  });
  return cursors.reduce((sum, cursor) => sum + cursor, 0);
}

/**
 * The processor time of the server's first thread.
 * @param {TemporaryServer} server
 */
const microsecondsOfEventLoop = (server) =>
  parseInt(readFileSync(`/proc/${server.process?.pid}/schedstat`, "utf8")) / 1000;

/** @type {(gameCount: number, serverProgram: string) => Promise<Record<string, number>>} */
async function measure(gameCount, serverProgram) {
  const server = new TemporaryServer();
  server.program = serverProgram;
  await server.start(syncDelay > 0 ? withWatchedDisk({ SYNC_DELAY_MS: String(syncDelay) }) : []);
  try {
    const games = await inBatches(gameCount, () => startInvitedGame(server.url, BOARD));
    games.flat().forEach(keepAHeartBeating);
    games.flat().forEach(keepLittleOfEachState);
    for (let bot = 0; bot < botCount; bot++) await keepABotBusy(server.url);

    const ranBefore = microsecondsOfEventLoop(server);
    const start = performance.now() + 500;
    /** @type {number[]} */ const delays = [];
    const played = games.map((seats, i) => playGame(seats, start + (1000 * i) / gameCount, delays));
    await Promise.race([Promise.all(played), sleep(1000 * (seconds + 10), null, { ref: false })]);
    delays.sort((a, b) => a - b);
    const ran = microsecondsOfEventLoop(server) - ranBefore;
    const status = readFileSync(`/proc/${server.process?.pid}/status`, "utf8");
    const stored = await countStoredMoves(server, games);
    const percentile = (/** @type {number} */ part) =>
      Number(delays[Math.ceil(part * delays.length) - 1]?.toFixed(1));
    return {
      games: gameCount,
      moves: gameCount * seconds,
      lost: gameCount * seconds - Math.min(delays.length, stored),
      "median ms": percentile(0.5),
      "99% ms": percentile(0.99),
      "worst ms": percentile(1),
      "loop µs a move": Math.round(ran / delays.length),
      "peak MiB": Math.ceil(Number(status.match(/VmHWM:\s*(\d+)/)?.[1]) / 1024),
    };
  } finally {
    await server.remove();
  }
}

/** @type {Record<string, Record<string, number>>} */ const rows = {};
for (const [index, gameCount] of gameCounts.entries()) {
  if (values.beside) rows[`${index + 1}: the other`] = await measure(gameCount, values.beside);
  rows[`${index + 1}: this one`] = await measure(gameCount, program);
}
console.table(rows);
process.exitCode = Object.values(rows).some((row) => row.lost > 0) ? 1 : 0;
