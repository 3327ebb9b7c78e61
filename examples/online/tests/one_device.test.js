import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, PHONE } from "../tools/browser.js";
import {
  cellsThatMatch,
  chooseVariant,
  eventually,
  expectMarks,
  expectNotice,
  expectStatus,
  expectText,
  marksOf,
  pause,
  play,
  press,
  turnCount,
  type,
  usePages,
} from "./page_fixture.js";

const { open } = usePages();

test("taps on a phone win a game, and the winning cells are marked", async () => {
  const page = await open(PHONE);
  await expectStatus(page, "X to move");

  for (const cell of [0, 3, 1, 4, 2]) await cellAt(page, cell).tap();

  await expectStatus(page, "X wins!");
  assert.deepEqual(await cellsThatMatch(page, ".winning"), [0, 1, 2]);
});

test("a full board is a draw, and Play again clears it", async () => {
  const page = await open();
  await play(page, 0, 1, 2, 4, 3, 5, 7, 6, 8);
  await expectStatus(page, "Draw");

  await press(page, "Play again");

  await expectMarks(page, ".........");
});

test("a whole game can be played with the keyboard alone", async () => {
  const page = await open();

  const moves = [
    "Tab Tab Tab Enter",
    "ArrowDown Space",
    "ArrowRight ArrowUp Enter",
    "ArrowDown Space",
    "End ArrowUp Enter",
  ];

  for (const [index, keys] of moves.entries()) {
    await type(page, keys);
    await eventually(() => turnCount(page), index + 1);
    await page.locator("#board[aria-busy=false]").waitFor();
  }

  await expectStatus(page, "X wins!");
  await expectMarks(page, "XXXOO....");
  assert.deepEqual(await cellsThatMatch(page, ":focus"), [2]);
});

test("one cell is in the tab order, and the arrows stop at the edges", async () => {
  const page = await open();

  await type(page, "Tab Tab Tab ArrowUp ArrowDown ArrowLeft ArrowRight Tab Shift+Tab");

  assert.deepEqual(await cellsThatMatch(page, ":focus"), [4]);
  assert.deepEqual(await cellsThatMatch(page, ':not([tabindex="-1"])'), [4]);
});

test("a filled cell is disabled but can be reached, and says why it cannot be played", async () => {
  const page = await open();

  await play(page, 0);
  await pause(page);

  await type(page, "ArrowRight ArrowLeft Enter");

  await expectNotice(page, "That cell is occupied.");
  await eventually(() => cellsThatMatch(page, "[aria-disabled=true]"), [0]);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "row 1, column 1, X");
});

test("the score runs at one device, with its draws", async () => {
  const page = await open();
  await play(page, 0, 3, 1, 4, 2);
  await press(page, "Play again");
  assert.equal(await page.locator("#game button.main:visible").count(), 0);

  await play(page, 0, 1, 2, 4, 3, 5, 7, 6, 8);

  await expectText(page, "#draws", "1 draw");
  await expectText(page, "#seat-0 bdi:nth-child(3)", "1 win");
});

test("a win, three presses of Undo and another win count once", async () => {
  const page = await open();
  await play(page, 0, 3, 1, 4, 2);
  for (let count = 0; count < 3; count += 1) await press(page, "Undo");
  await expectText(page, "#seat-0 bdi:nth-child(3)", "0 wins");

  await play(page, 1, 4, 2);

  await expectText(page, "#seat-0 bdi:nth-child(3)", "1 win");
});

test("in gravity a tap anywhere in a column drops the mark", async () => {
  const page = await open();
  await chooseVariant(page, "gravity");
  await expectMarks(page, ".".repeat(42));

  await play(page, 3);

  await eventually(async () => (await marksOf(page)).indexOf("X"), 38);
});

test("in wild the mover chooses the mark", async () => {
  const page = await open();
  await chooseVariant(page, "wild");

  await page.getByRole("button", { name: "X", exact: true }).click();
  await play(page, 4);
  await expectMarks(page, "....X....");
  await page.getByRole("button", { name: "O", exact: true }).click();
  await play(page, 0);

  await expectMarks(page, "O...X....");
});
