// The servers of releases 1.1 to 1.3 wrote the databases in released/, so those files never change.
// Beside each is what that server showed of each room.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Client } from "../tools/client.js";
import { TemporaryServer } from "../tools/server.js";

const fileOf = (name) => new URL(`released/${name}`, import.meta.url);
const roomsOf = (release) => JSON.parse(readFileSync(fileOf(`${release}.json`)));

async function upgrade(t, release) {
  const server = new TemporaryServer();
  t.after(() => server.remove());
  copyFileSync(fileOf(`${release}.db`), server.database);
  return (await server.start()).url;
}

async function openAfterUpgrade(t, release, roomName) {
  const { token, state } = roomsOf(release)[roomName];
  return new Client(await upgrade(t, release), token).join(state.room);
}

/** `value`, without the keys that `model` lacks. */
function withKeysOf(model, value) {
  if (Array.isArray(model)) return model.map((item, index) => withKeysOf(item, value[index]));
  if (typeof model !== "object" || model === null) return value;
  const keys = Object.keys(model);
  return Object.fromEntries(keys.map((key) => [key, withKeysOf(model[key], value[key])]));
}

const assertShows = (state, model) => assert.deepEqual(withKeysOf(model, state), model);

/** The rooms that the client's token has, each with its games. Each game is viewed once. */
async function roomsAndGames(url, client) {
  const { rooms } = await client.ask({ type: "list-rooms" });
  for (const room of rooms) {
    const visitor = await new Client(url, client.token).join(room.room);
    room.games = (await visitor.ask({ type: "list-games" })).games;
    for (const { game } of room.games) {
      assert.equal((await visitor.ask({ type: "view-game", game })).type, "accepted");
    }
  }
  return rooms;
}

const CHANGED_IN_1_2 = ["an invitation", "a resignation, and a freed seat"];

for (const release of ["1.1", "1.2"]) {
  for (const [roomName, { state: shown }] of Object.entries(roomsOf(release))) {
    if (CHANGED_IN_1_2.includes(roomName)) continue;
    test(`from release ${release}, a room with ${roomName} is as it was`, async (t) => {
      const { state } = await openAfterUpgrade(t, release, roomName);

      const seats = state.seats.map((seat, index) => {
        return { ...seat, wantsRematch: state.offer?.seat === index };
      });
      assertShows({ ...state, seats }, shown);
    });
  }
}

test("an invitation of release 1.2 waits with an empty board, and the game is kept", async (t) => {
  const host = await openAfterUpgrade(t, "1.2", "an invitation");

  const { rooms } = await host.ask({ type: "list-rooms" });

  assertShows(host.state, { board: { marks: "........." }, seats: [{}, { isOpen: true }] });
  assertShows(rooms, [{ hasFreeSeat: true }, { setup: { opponent: "hard" }, turns: 2 }]);
  assert.equal(rooms.length, 2);
});

test("a seat that release 1.2 freed is its last holder's again, with the score", async (t) => {
  const { state } = await openAfterUpgrade(t, "1.2", "a resignation, and a freed seat");

  assertShows(state, { resigned: 0, seats: [{ wins: 1 }, { wins: 4, isOpen: false }] });
});

test("a score of release 1.2 goes on counting", async (t) => {
  const guest = await openAfterUpgrade(t, "1.2", "a score");

  await guest.ask({ type: "resign" });

  assertShows(guest.state, { seats: [{ wins: 2 }, { wins: 3 }] });
});

/** For each person, their rooms: the opponent, the wins of each seat, and each game's turns. */
const ROOMS_FROM_1_3 = {
  "three opponents": {
    host: ["easy 0:0 [2]", "invited 1:1 [5,1,2]", "same-device 1:0 [5,9,7]"],
    guest: ["invited 1:1 [5,1,2]"],
  },
  "a win while the invitation waits": {
    host: ["invited 0:0 []", "same-device 0:0 [9,4]", "same-device 1:0 [5]"],
  },
  "an invitation from a position": { host: ["invited 0:0 []", "same-device 0:0 [2]"] },
  "a cancelled invitation": { host: ["same-device 0:0 [1]"] },
  "a freed seat": { host: ["invited 1:0 [5]"], guest: ["invited 1:0 [5]"] },
  "a seat that was taken again": {
    guest: ["invited 1:0 [5]"],
    newHost: ["invited 1:0 [5]"],
    oldHost: ["same-device 0:0 [1]"],
  },
  "a second friend": {
    host: ["invited 0:0 [2]", "invited 1:0 [5]"],
    first: ["invited 1:0 [5]"],
    second: ["invited 0:0 [2]"],
  },
  "an invitation by the guest": {
    guest: ["invited 0:0 []", "invited 1:0 [5]"],
    host: ["invited 1:0 [5]"],
  },
};

for (const [roomName, { room, people }] of Object.entries(roomsOf("1.3"))) {
  test(`from release 1.3, each pair of ${roomName} has its games and its score`, async (t) => {
    const url = await upgrade(t, "1.3");
    for (const [who, { token, shown }] of Object.entries(people)) {
      const client = await new Client(url, token).join();
      const rooms = await roomsAndGames(url, client);

      const lines = rooms.map(({ setup, wins, games }) => {
        return `${setup.opponent} ${wins.join(":")} [${games.map((game) => game.turns)}]`;
      });
      assert.deepEqual(lines.sort(), ROOMS_FROM_1_3[roomName][who], who);

      const atOldLink = rooms.find((entry) => entry.room === room);
      if (!atOldLink || atOldLink.hasFreeSeat) continue;
      const { state } = await new Client(url, token).join(room);
      assertShows(state, { setup: shown.setup, board: shown.board, winner: shown.winner });
    }
  });
}
