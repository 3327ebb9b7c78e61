// The page explains each game, in words that come from the library.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, PHONE } from "../tools/browser.js";
import {
  cellsThatMatch,
  chooseVariant,
  eventually,
  expectNotice,
  expectStatus,
  marksOf,
  menu,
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

  const titles = await page.locator("#variant option").allTextContents();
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
    (await page.locator("#links path").getAttribute("d")).split("M").length - 1;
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
  await menu(page, "Opponent").selectOption("hard");

  await play(page, 0, 1, 3);

  await expectStatus(page, "The computer wins");
  assert.match(await textOf(page, "#details"), /^The computer .*3 in a row/);
  await press(page, "Play again");
  await expectStatus(page, "Your turn (X)");
  await expectNotice(page, "");
});

test("the computer's two marks in Connect6 appear one at a time", async () => {
  const page = await pages.open(undefined, pages.server.url, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
  });
  await menu(page, "Opponent").selectOption("easy");
  await chooseVariant(page, "connect6");
  await play(page, 180);
  await page.waitForTimeout(1000); // The computer has usually made both moves by now.

  const seen = new Set();
  await eventually(async () => {
    await page.clock.runFor(100);
    const count = (await marksOf(page)).split("O").length - 1;
    seen.add(count);
    return count;
  }, 2);

  assert.deepEqual([...seen], [0, 1, 2]);
});
