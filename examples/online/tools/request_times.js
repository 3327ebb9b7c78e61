// Times the requests whose cost grows with what is stored. It needs the `sqlite3` program.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "./client.js";
import { TemporaryServer } from "./server.js";

const GAMES = 500;
const ROOMS = 100_000;
const OWN_ROOMS = 200;

/** @param {number} count */
const numbersUpTo = (count) =>
  `WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})`;

/** Copies the one game and the one room that the database has. Most copies are other people's. */
const FILL = `
  ${numbersUpTo(ROOMS)} INSERT INTO games
    SELECT n, 1, variant, rows, cols, win_length, options, host_seat, moves, cursor, NULL, 0, 0
    FROM games, numbers;
  ${numbersUpTo(GAMES)} INSERT INTO games
    SELECT room, n, variant, rows, cols, win_length, options, host_seat, moves, cursor, NULL, 0, 0
    FROM games, numbers WHERE room = (SELECT id FROM rooms);
  ${numbersUpTo(ROOMS)} INSERT INTO rooms
    SELECT n, version, opponent, iif(n <= ${OWN_ROOMS}, host_token, n), '', '', '', '', '', 1, 1, offer,
           datetime(saved_at, '-1 hour')
    FROM rooms, numbers;`;

/** @type {(name: string, prepare: () => Promise<() => Promise<unknown>>) => Promise<void>} */
async function time(name, prepare) {
  const times = [];
  for (let round = 0; round < 21; round++) {
    const request = await prepare();
    await sleep(30);
    const start = performance.now();
    await request();
    times.push(performance.now() - start);
  }
  console.log(`${name}: median ${times.sort((a, b) => a - b)[10].toFixed(1)} ms`);
}

const server = await new TemporaryServer().start();
try {
  const first = await new Client(server.url).join();
  const setup = { variant: "classic", opponent: "same-device", hostSeat: 0 };
  await first.ask({ type: "restart", ...setup, rows: 9, cols: 9, winLength: 9 });
  for (let ply = 0; ply < 30; ply++) await first.play(ply, "XO"[ply % 2]);
  await server.stop();
  execFileSync("sqlite3", [server.database, FILL]);
  await server.start();

  const join = () => new Client(server.url, first.token).join(first.state?.room);
  let client = await join();
  await time(`join, with ${GAMES} games to replay`, async () => {
    client.socket.close();
    return async () => (client = await join());
  });
  for (const type of ["ping", "list-games", "view-game", "list-rooms", "take-back"]) {
    await time(type, async () => async () => {
      const reply = await client.ask({ type, game: GAMES });
      if (reply.type === "refused") throw new Error(reply.message);
    });
  }
} finally {
  await server.remove();
}
