// The page explains each game, in words that come from the library.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, PHONE } from "../tools/browser.js";
import { propose, startWithFriend } from "./friends_fixture.js";
import {
  cellsThatMatch,
  chooseVariant,
  eventually,
  expectHint,
  expectNotice,
  expectStatus,
  expectText,
  newGame,
  play,
  press,
  textOf,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

test("the menu has titles, and the rules are one tap away", async () => {
  const page = await pages.open(PHONE);
  const variants = await (await fetch(`${pages.server.url}variants.json`)).json();
  await chooseVariant(page, "three-mens-morris");

  await press(page, "Rules");

  const titles = await page
    .locator("#tiles label")
    .evaluateAll((tiles) => tiles.map((tile) => tile.lastChild.data));
  assert.deepEqual(
    titles,
    variants.map(({ title }) => title),
  );
  const { rules } = variants.find(({ name }) => name === "three-mens-morris");
  assert.ok((await page.getByRole("dialog").textContent()).includes(rules));
});

test("ultimate shows where to play, and refuses another place in its own words", async () => {
  const page = await pages.open(PHONE);
  await chooseVariant(page, "ultimate");
  await play(page, 30);

  await cellAt(page, 80).tap({ force: true });

  assert.match(await textOf(page, "#details"), /top left/);
  assert.deepEqual(
    await cellsThatMatch(page, ":empty:not(.blocked)"),
    [0, 1, 2, 9, 10, 11, 18, 19, 20],
  );
  await eventually(async () => /top left/.test(await textOf(page, "#notice")), true);
});

test("morris draws its sixteen lines, and the classic game none", async () => {
  const page = await pages.open(PHONE);
  const lineCount = async () =>
    (await page.locator("#links").getAttribute("d")).match(/M[^M]+M[^M]+/g)?.length ?? 0;
  assert.equal(await lineCount(), 0);

  await chooseVariant(page, "three-mens-morris");

  assert.equal(await lineCount(), 16);
});

test("a capture shows what was placed and what was removed", async () => {
  const page = await pages.open();
  await chooseVariant(page, "pente");

  await play(page, 180, 181, 0, 182, 183);

  assert.deepEqual(await cellsThatMatch(page, ".placed"), [183]);
  assert.deepEqual(await cellsThatMatch(page, ".removed"), [181, 182]);
});

test("the end says who won and why, and offers another game", async () => {
  const page = await pages.open(PHONE);
  await newGame(page, { opponent: "hard" });

  await play(page, 0, 1, 3);

  await expectStatus(page, "You lose");
  assert.match(await textOf(page, "#details"), /^The computer .*3 in a row/);
  await press(page, "Play again");
  await expectStatus(page, "Your turn");
  await expectNotice(page, "");
});

test("a prompt is for the mover alone", async () => {
  const { host, guest } = await startWithFriend(pages);
  await propose(host, "connect6");
  await press(guest, "Accept");

  await expectText(host, "#details", "Place one mark.");
  await expectText(guest, "#details", "This game: 6 in a row.");
});

test("SOS has its points on the cards, and nowhere else", async () => {
  const page = await pages.open();
  await chooseVariant(page, "sos");

  for (const [cell, mark] of [..."SOS"].entries()) {
    await press(page, new RegExp(`^${mark}$`));
    await play(page, cell);
  }

  await expectText(page, "#seat-0", "Player 10 wins1");
  assert.doesNotMatch(await textOf(page, "#details"), /\d/);
});

test("numerical shows the last digit too", async () => {
  const page = await pages.open(PHONE);
  await chooseVariant(page, "numerical");

  await play(page, 0, 1, 2, 3, 4, 6, 5);

  assert.deepEqual(await page.locator("#marks [aria-pressed=true]").allTextContents(), ["8"]);
});

test("Chaos is told its goal, the torus that it wraps, and vanishing what is faded", async () => {
  const page = await pages.open(PHONE);

  await chooseVariant(page, "order-and-chaos");
  assert.match(await textOf(page, "#details"), /Chaos/);
  await chooseVariant(page, "torus");
  assert.match(await textOf(page, "#details"), /edge|wrap/);
  await chooseVariant(page, "vanishing");
  await play(page, 0, 1, 2, 4, 3, 5);
  await expectHint(page, "The faded mark goes next.");
});
