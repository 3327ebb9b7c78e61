// What is drawn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, PHONE } from "../tools/browser.js";
import {
  chooseVariant,
  expectStatus,
  newGame,
  play,
  press,
  textOf,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

const styleOfMark = (page, cell, property) =>
  cellAt(page, cell)
    .locator("svg")
    .evaluate((mark, name) => getComputedStyle(mark)[name], property);

/** The rows and columns that the stroke of a win spans. */
const extentOfStroke = (page) =>
  page.locator("#strokes").evaluate((stroke) => {
    const { x, y, width, height } = stroke.getBBox();
    return { rows: [y, y + height], columns: [x, x + width] };
  });

test("marks are drawn, a win has a stroke, and the mover's card stands out", async () => {
  const page = await pages.open(PHONE);
  await play(page, 0);
  assert.equal(await page.locator(".seat[aria-current=true]").getAttribute("aria-label"), "O");

  await play(page, 3, 1, 4, 2);

  assert.equal(await page.locator("#board path").count(), 5);
  assert.deepEqual(await extentOfStroke(page), { rows: [1, 1], columns: [1, 3] });
});

test("on the torus a stroke leaves by one edge and comes in at the other", async () => {
  const page = await pages.open(PHONE);
  await chooseVariant(page, "torus");

  await play(page, 3, 10, 4, 11, 0, 17, 1);

  await expectStatus(page, "X wins!");
  assert.deepEqual(await extentOfStroke(page), { rows: [1, 1], columns: [0.5, 5.5] });
});

test("a won sub-board shows one large mark and is announced, and the next has a frame", async () => {
  const page = await pages.open();
  await chooseVariant(page, "ultimate");

  await play(page, 40, 30, 10, 31, 13, 32);

  const marks = await page.locator("#sub-boards > div").allTextContents();
  assert.deepEqual(marks, ["", "", "", "", "O", "", "", "", ""]);
  assert.match(await textOf(page, "#announcer"), /O wins that sub-board/);
  assert.equal(await page.locator(".to-play-in").count(), 1);
  assert.equal(await page.locator(".to-play-in:nth-child(3)").count(), 1);
});

for (const [reducedMotion, animation] of Object.entries({
  "no-preference": "fall",
  reduce: "none",
})) {
  test(`with reduced motion at ${reducedMotion}, a dropped mark's motion is ${animation}`, async () => {
    const page = await pages.open({ ...PHONE, reducedMotion });
    await chooseVariant(page, "gravity");

    await play(page, 3);

    assert.equal(await styleOfMark(page, 38, "animationName"), animation);
  });
}

for (const variant of ["gravity", "gomoku"]) {
  test(`${variant} has solid discs of one size, which bear their marks`, async () => {
    const page = await pages.open({ forcedColors: "active", reducedMotion: "reduce" });
    await chooseVariant(page, variant);

    await play(page, 35, 36);

    const widths = [];
    for (const cell of [35, 36]) {
      assert.match(await styleOfMark(page, cell, "backgroundColor"), /^rgb\(/);
      widths.push(Math.round((await cellAt(page, cell).locator("svg").boundingBox()).width));
    }
    assert.equal(widths[0], widths[1]);
    assert.equal(await page.locator("#board path:visible").count(), 2);
  });
}

test("a turn, a win, a draw and a loss each look different, without motion", async () => {
  const page = await pages.open({ ...PHONE, reducedMotion: "reduce" });
  const looks = new Set();
  async function noteLook(status) {
    await expectStatus(page, status);
    looks.add(
      await page.locator("#status").evaluate((element) => {
        const { backgroundColor, borderTopStyle } = getComputedStyle(element);
        return backgroundColor + borderTopStyle;
      }),
    );
  }

  await noteLook("X to move");
  await play(page, 0, 3, 1, 4, 2);
  await noteLook("X wins!");
  await press(page, "Play again");
  await play(page, 0, 1, 2, 4, 3, 5, 7, 6, 8);
  await noteLook("Draw");
  await newGame(page, { opponent: "hard" });
  await play(page, 0, 1, 3);
  await noteLook("You lose");

  assert.equal(looks.size, 4);
});
