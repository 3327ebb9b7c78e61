// Earlier positions, earlier games and other opponents.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, PHONE } from "../tools/browser.js";
import { Client } from "../tools/client.js";
import { startWithFriend, winForHost } from "./friends_fixture.js";
import {
  button,
  expectAccessible,
  expectHint,
  expectMarks,
  expectNotice,
  expectStatus,
  expectText,
  listed,
  newGame,
  play,
  press,
  textOf,
  touch,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

test("looking back changes nothing, and a reload shows the live game", async () => {
  const page = await pages.open(PHONE);
  await play(page, 0, 3, 1, 4, 2);

  await press(page, "Move 1:");
  await expectStatus(page, "Looking back: move 1 of 5");
  await touch(page, cellAt(page, 8));
  await expectNotice(page, "You are only looking back. No move was made.");
  await expectAccessible(page);
  await page.reload();

  await expectMarks(page, "XXXOO....");
});

for (const [way, goBack] of Object.entries({
  Back: (page) => page.goBack(),
  Escape: (page) => page.keyboard.press("Escape"),
})) {
  test(`${way} leads from an earlier position to the live game`, async () => {
    const page = await pages.open(PHONE);
    await play(page, 0, 3, 1);
    await press(page, "Move 1:");
    await press(page, "Move 2:");

    await goBack(page);

    await expectMarks(page, "XX.O.....");
  });
}

test("playing on is a step of its own, and says what it drops", async () => {
  const page = await pages.open(PHONE);
  await newGame(page, { opponent: "hard" });
  await play(page, 0, 1);
  await expectMarks(page, "XXO.O....");
  await press(page, "Move 1:");
  await expectHint(page, "drops the 3 later moves");

  await press(page, "Play on from here");

  await expectMarks(page, "X...O....");
  await expectStatus(page, "Your turn");
});

test("a finished game can be stepped through, and never played on", async () => {
  const page = await pages.open(PHONE);
  await play(page, 0, 3, 1, 4, 2);
  await press(page, "Play again");
  await play(page, 8);
  assert.equal((await listed(page, "games")).length, 2);
  await expectAccessible(page);

  await press(page, "1. Tic-Tac-Toe");
  await press(page, "Move 2:");

  await expectMarks(page, "X..O.....");
  assert.equal(await button(page, "Play on from here").count(), 0);
  await press(page, "Back to the game");
  await expectMarks(page, "........X");
  await expectText(page, "#seat-0 bdi:nth-child(3)", "1 win");
});

test("a slip on Reset is taken back with one tap, after a stray move and a reload too", async () => {
  const page = await pages.open(PHONE);
  await play(page, 0, 4);
  await press(page, "Reset");
  await play(page, 8);
  await page.reload();

  await press(page, "Reopen last game");

  await expectMarks(page, "X...O....");
});

test("an unfinished game goes on from the list", async () => {
  const page = await pages.open(PHONE);
  await play(page, 0, 4);
  await press(page, "Reset");
  await play(page, 8);

  await press(page, "History");
  await press(page, "1. Tic-Tac-Toe");
  await press(page, "Play on from here");
  await play(page, 2);

  await expectMarks(page, "X.X.O....");
});

test("a fresh score leaves the old one in the list, which never says room", async () => {
  const page = await pages.open(PHONE);
  await play(page, 0, 3, 1, 4, 2);
  await press(page, "History");

  await press(page, "Start a fresh score");

  await expectText(page, "#seat-0 bdi:nth-child(3)", "0 wins");
  assert.match(
    (await listed(page, "rooms")).join(),
    /^On this device\n.*won\nFirst player 1, second 0/,
  );
  assert.doesNotMatch(await textOf(page, "body"), /room/i);
  await press(page, "On this device");
  await expectMarks(page, "XXXOO....");
});

test("the site's address leads to the latest game, though scripts have lost what they stored", async () => {
  const profile = await pages.newProfile();
  const first = await profile.newPage();
  await first.goto(pages.server.url);
  await play(first, 0, 3, 1, 4, 2);
  await first.evaluate(() => localStorage.clear());

  const second = await profile.newPage();
  await second.goto(pages.server.url);

  await expectMarks(second, "XXXOO....");
});

test("a long list of opponents comes in pages", async () => {
  const page = await pages.open(PHONE);
  const token = await page.evaluate(() => localStorage["tictactoe.token"]);
  for (let count = 0; count < 25; count += 1) {
    await (await new Client(pages.server.url, token).join()).play(4, "X");
  }
  assert.equal((await listed(page, "rooms")).length, 20);

  await press(page, "Show more");

  assert.equal(await page.locator("#rooms button").count(), 25);
});

test("a friend sees nothing of a look at an earlier game", async () => {
  const { host, guest } = await startWithFriend(pages);
  await winForHost({ host, guest });
  await press(host, "Play again");
  await press(guest, "Accept");

  await press(host, "History");
  await press(host, "1. Tic-Tac-Toe");

  await expectMarks(host, "XXXOO....");
  await expectText(guest, "#seat-1 bdi:nth-child(3)", "1 win");
  await play(guest, 4);
  await expectMarks(host, "....X....");
});
