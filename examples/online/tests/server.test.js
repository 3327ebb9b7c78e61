// The real program, through its protocol.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, test } from "node:test";
import { Client, startInvitedGame } from "../tools/client.js";
import { program, TemporaryServer, withWatchedDisk } from "../tools/server.js";

let server;
beforeEach(async () => (server = await new TemporaryServer().start()));
afterEach(() => server.remove());

/** Resolves with the first state of `client` that passes the test. */
const stateWhere = (client, passes) =>
  new Promise((resolve) => {
    client.onState = (state) => passes(state) && resolve(state);
    client.onState(client.state);
  });

const startSecondServer = (...args) => spawnSync(program, args, { encoding: "utf8" });

test("every acknowledged move survives kill -9 in the middle of many games", async () => {
  const setup = { type: "restart", variant: "classic", opponent: "same-device", hostSeat: 0 };
  const clients = await Promise.all(
    Array.from({ length: 20 }, () => new Client(server.url).join()),
  );
  await Promise.all(clients.map((client) => client.ask({ ...setup, rows: 19, cols: 19 })));
  let total = 0;
  let killed;

  const acknowledged = await Promise.all(
    clients.map(async (client) => {
      let count = 0;
      while ((await client.play(count, "XO"[count % 2])).type === "accepted") {
        count++;
        if (++total === 200) killed = server.stop("SIGKILL");
      }
      return count;
    }),
  );
  assert.equal(await killed, null);
  await server.start();

  for (const [index, { token, state }] of clients.entries()) {
    const again = await new Client(server.url, token).join(state.room);
    const unacknowledged = again.state.moves.length - acknowledged[index];
    assert.ok(unacknowledged === 0 || unacknowledged === 1, `${unacknowledged} extra moves`);
  }
});

test("a move is written, then synced, and only then told", async () => {
  const file = join(server.folder, "trace");
  await server.stop();
  await server.start(withWatchedDisk({ DISK_TRACE: file }));
  const [host, guest] = await startInvitedGame(server.url);
  await stateWhere(host, ({ seats }) => seats[1].isPresent);
  writeFileSync(file, "");

  await host.play(4, "X");
  await stateWhere(guest, (state) => state.cursor === 1);

  assert.match(readFileSync(file, "utf8"), /^(write\n)+sync\n(message\n)+$/);
});

test("after a failed sync nobody hears of the move, and the server stops", async () => {
  const flag = join(server.folder, "broken");
  await server.stop();
  await server.start(withWatchedDisk({ SYNC_FAILS_IF: flag }));
  const [host, guest] = await startInvitedGame(server.url);
  const ended = once(server.process, "close");
  writeFileSync(flag, "");

  const reply = await host.play(4, "X");

  assert.equal(reply.reason, "closed");
  assert.deepEqual(await ended, [1, null]);
  assert.deepEqual([host.state.cursor, guest.state.cursor], [0, 0]);
  assert.match(server.log, /Stopped, because/);
});

test("a token reaches no other client and no log", async () => {
  const [host, guest] = await startInvitedGame(server.url);
  let heard = "";
  guest.socket.on("message", (text) => (heard += text));

  await host.play(4, "X");
  await host.ask({ type: host.token, token: host.token });
  for (let count = 0; count < 200; count++) host.socket.send(`{"token": "${host.token}`);
  await once(host.socket, "close");
  await guest.play(0, "O");
  await server.stop();

  assert.match(heard, /O\.\.\.X/);
  assert.match(server.log, /Too many messages/);
  assert.ok(!(heard + server.log).includes(host.token));
});

test("every offered variant can be played from the states alone", async () => {
  const variants = await (await fetch(`${server.url}variants.json`)).json();
  assert.ok(variants.length > 10);

  await Promise.all(
    variants.map(async ({ name, takesSize }) => {
      const client = await new Client(server.url).join();
      const size = takesSize && { rows: 5, cols: 5 };
      const opponent = name === "classic" ? "easy" : "same-device";
      await client.ask({ type: "restart", variant: name, opponent, hostSeat: 0, ...size });
      const isOursOrOver = ({ seats, toMove }) => toMove === null || seats[toMove].isYours;
      const isOver = async () => (await stateWhere(client, isOursOrOver)).toMove === null;
      for (let ply = 0; ply < 100 && !(await isOver()); ply++) {
        const [mark, cells] = Object.entries(client.state.board.playable).find(([, c]) => c.length);
        assert.deepEqual(await client.play(cells[0], mark), { type: "accepted" }, name);
        await new Promise((resolve) => setTimeout(resolve, 25)); // Within the message rate.
      }
      assert.equal(client.state.setup.variant, name);
    }),
  );
});

test("a signal stops it cleanly while a client is connected and the computer thinks", async () => {
  const client = await new Client(server.url).join();
  await client.ask({ type: "restart", variant: "ultimate", opponent: "hard", hostSeat: 1 });

  assert.equal(await server.stop("SIGINT"), 0);
});

test("two wishes for a rematch are an agreement", async () => {
  const [host, guest] = await startInvitedGame(server.url);
  for (const [ply, cell] of [0, 3, 1, 4, 2].entries()) {
    const mover = ply % 2 === 0 ? host : guest;
    await stateWhere(mover, (state) => state.cursor === ply);
    await mover.play(cell, "XO"[ply % 2]);
  }

  await host.ask({ type: "rematch" });
  await stateWhere(guest, (state) => state.offer);
  await guest.ask({ type: "rematch" });

  assert.equal(guest.state.cursor, 0);
  assert.equal(guest.state.seats[0].isYours, true);
});

test("a player's leaving sends a state with the same version", async () => {
  const [host, guest] = await startInvitedGame(server.url);
  const { version } = await stateWhere(host, (state) => state.seats[1].isPresent);

  guest.socket.close();

  const state = await stateWhere(host, ({ seats }) => !seats[1].isPresent);
  assert.equal(state.version, version);
});

test("with few open files allowed, a client too many gets 503", async () => {
  await server.stop();
  await server.start(["prlimit", "--nofile=64:64"]);
  for (let count = 0; count < 32; count++) await new Client(server.url).join();

  assert.equal((await fetch(server.url)).status, 503);
  assert.match(server.log, /allows only 32 connections/);
});

test("under a small limit on a file's size, changes go on until the database is full", async () => {
  await server.stop();
  await server.start(["prlimit", "--fsize=65536"]);
  const newClient = () => new Client(server.url).join();
  const client = await newClient();

  for (let count = 0; count < 40; count++) {
    const reply = await client.ask({ type: "rename", name: String(count) });
    assert.equal(reply.type, "accepted");
  }

  await assert.rejects(async () => {
    for (let rooms = 0; rooms < 1000; rooms++) (await newClient()).socket.close();
  }, /could not read or store/);
  assert.deepEqual(await client.ask({ type: "ping" }), { type: "accepted" });
});

test("a port in use is an error that names it", () => {
  const { port } = new URL(server.url);

  const second = startSecondServer("--port", port, "--database", join(server.folder, "other.db"));

  assert.equal(second.status, 1);
  assert.match(second.stderr, new RegExp(`port ${port}: Address already in use`));
});

test("a database in use is an error that names it", () => {
  const second = startSecondServer("--port", "0", "--database", server.database);

  assert.equal(second.status, 1);
  assert.match(second.stderr, /games\.db: another server is using it/);
});
