// A tap means one move, where it was aimed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, PHONE } from "../tools/browser.js";
import {
  button,
  cellsThatMatch,
  chooseVariant,
  eventually,
  expectMarks,
  expectNotice,
  expectStatus,
  marksOf,
  menu,
  pause,
  play,
  turnCount,
  type,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

/** The test moves this page's clock, so a busy machine cannot stretch a double tap. */
async function openWithOwnClock() {
  return pages.open(PHONE, pages.server.url, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
  });
}

/** A finger does not wait until its target is enabled. */
async function touch(page, target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

const cellsOf = async (page, mark) =>
  [...(await marksOf(page))].flatMap((other, index) => (other === mark ? [index] : []));

for (const opponent of ["same-device", "easy"]) {
  test(`in gravity against ${opponent}, a double tap plays one mark`, async () => {
    const page = await openWithOwnClock();
    await menu(page, "Opponent").selectOption(opponent);
    await chooseVariant(page, "gravity");

    await touch(page, cellAt(page, 3));
    await eventually(() => cellsOf(page, "X"), [38]);
    await page.clock.runFor(200);
    await touch(page, cellAt(page, 3));
    await page.clock.resume();
    await pause();
    await play(page, 0);

    // The move in column 1 is the next one made from this page.
    const ownMove = page.locator("#moves button").nth(opponent === "easy" ? 3 : 2);
    assert.match(await ownMove.textContent(), /,1$/);
  });
}

test("a double tap on a cell leaves no error", async () => {
  const page = await openWithOwnClock();

  await touch(page, cellAt(page, 4));
  await expectMarks(page, "....X....");
  await touch(page, cellAt(page, 4));

  await pause();
  await expectNotice(page, "");
});

test("a double tap on a button presses it once", async () => {
  const page = await openWithOwnClock();
  await play(page, 0, 1, 2);

  await touch(page, button(page, "Undo"));
  await expectMarks(page, "XO.......");
  await touch(page, button(page, "Undo"));

  await pause();
  await expectMarks(page, "XO.......");
});

test("on a slow link a tap shows at once, and taps made meanwhile are never played", async () => {
  const link = await pages.slowLink(200);
  const page = await pages.open(PHONE, link.url);
  link.holdAnswers();

  for (const cell of [4, 0, 8]) await touch(page, cellAt(page, cell));

  assert.deepEqual(await cellsThatMatch(page, ".pending"), [4]);
  link.releaseAnswers();
  await play(page, 2);
  await expectMarks(page, "..O.X....");
  await expectNotice(page, "");
});

test("on small cells a touch aims, and a second touch or Place plays", async () => {
  const page = await pages.open(PHONE);
  await menu(page, "Size").selectOption("19 × 19");
  await expectMarks(page, ".".repeat(361));

  await touch(page, cellAt(page, 100));
  await touch(page, cellAt(page, 101));
  assert.deepEqual(await cellsThatMatch(page, ".aimed"), [101]);
  await touch(page, cellAt(page, 101));
  await expectStatus(page, "O's turn");
  await cellAt(page, 200).tap();
  await button(page, "Place").tap();

  await eventually(() => cellsOf(page, "O"), [200]);
  assert.deepEqual(await cellsOf(page, "X"), [101]);
});

test("a mouse plays a small cell at once", async () => {
  const page = await pages.open({ viewport: PHONE.viewport });
  await menu(page, "Size").selectOption("19 × 19");

  await play(page, 100);

  assert.deepEqual(await cellsOf(page, "X"), [100]);
});

test("in numerical, a tap on a used mark keeps the choice, and says why", async () => {
  const page = await pages.open(PHONE);
  await chooseVariant(page, "numerical");
  await button(page, "9").tap();
  await play(page, 0, 1);
  await pause();

  await button(page, "7").tap();
  await touch(page, button(page, "9"));

  await expectNotice(page, "9 cannot be placed now.");
  await play(page, 8);
  await expectMarks(page, "92......7");
});

test("on a slow link, six presses of Down in Size give 9 × 9", async () => {
  const link = await pages.slowLink(200);
  const page = await pages.open(undefined, link.url);
  await menu(page, "Size").focus();

  for (let press = 0; press < 6; press += 1) {
    await type(page, "ArrowDown");
    await page.waitForTimeout(120); // Answers to earlier presses arrive between the later ones.
  }

  await expectMarks(page, ".".repeat(81));
  assert.equal(await menu(page, "Size").inputValue(), "9 × 9");
  assert.equal(await turnCount(page), 0);
});
