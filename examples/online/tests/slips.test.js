// No slip costs a game.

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
  press,
  turnCount,
  type,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

/** X has cells 0, 2 and 7, and must slide. */
async function openMorris() {
  const page = await pages.open(PHONE);
  await chooseVariant(page, "three-mens-morris");
  await play(page, 0, 1, 2, 5, 7, 6);
  await pause();
  return page;
}

const expectChosen = (page, cells) => eventually(() => cellsThatMatch(page, ".chosen"), cells);

test("against the computer, Undo goes back to the start of your turn", async () => {
  const page = await pages.open(PHONE);
  await menu(page, "Opponent").selectOption("hard");
  await play(page, 0);
  await expectMarks(page, "X...O....");
  await play(page, 1);
  await expectMarks(page, "XXO.O....");

  await press(page, "Undo");

  await expectMarks(page, "X...O....");
  await expectStatus(page, "Your turn (X)");
  await play(page, 3);
  await expectMarks(page, "X..XO.O..");
});

test("Undo takes back a turn of two marks whole", async () => {
  const page = await pages.open();
  await chooseVariant(page, "connect6");
  await play(page, 0, 1, 2);

  await press(page, "Undo");

  await eventually(async () => (await marksOf(page)).slice(0, 3), "X..");
});

test("Undo puts back a chosen mark, and nothing more", async () => {
  const page = await openMorris();
  await play(page, 0);
  await expectChosen(page, [0]);

  await press(page, "Undo");

  await expectChosen(page, []);
  await expectMarks(page, "XOX..OOX.");
});

test("a tap on another of your marks chooses it, and a tap on the chosen one puts it back", async () => {
  const page = await openMorris();
  await play(page, 0);

  await play(page, 7);
  await expectChosen(page, [7]);
  await pause();
  await play(page, 7);

  await expectChosen(page, []);
  await expectNotice(page, "");
});

const waysToLoseAGame = {
  Reset: (page) => press(page, "Reset"),
  "two other sizes": async (page) => {
    await menu(page, "Size").focus();
    await type(page, "ArrowDown ArrowDown");
  },
  "two other variants": async (page) => {
    await menu(page, "Variant").focus();
    await type(page, "ArrowDown ArrowDown");
  },
};

for (const [way, lose] of Object.entries(waysToLoseAGame)) {
  test(`after ${way}, Bring back returns the game`, async () => {
    const page = await pages.open();
    await play(page, 0, 4, 8);
    await lose(page);
    await eventually(() => turnCount(page), 0);

    await press(page, "Bring back");

    await expectMarks(page, "X...O...X");
    await play(page, 1);
    await expectMarks(page, "XO..O...X");
    assert.equal(await button(page, "Bring back").count(), 0);
  });
}

test("another opponent takes over the position", async () => {
  const page = await pages.open();
  await play(page, 0, 4, 1);

  await menu(page, "Opponent").selectOption("hard");

  await expectMarks(page, "XXO.O....");
});

test("the site's address leads back to the game in progress, and lists the others", async () => {
  const page = await pages.open(PHONE);
  await play(page, 4);
  await page.goto(`${pages.server.url}#new`);
  await expectMarks(page, ".........");
  await play(page, 0, 1);

  await page.goto("about:blank");
  await page.goto(pages.server.url);

  await expectMarks(page, "XO.......");
  await page.getByRole("link", { name: "3 × 3, on this device, 1 move" }).tap();
  await expectMarks(page, "....X....");
});

test("the site's address gives a new game once the last one is over", async () => {
  const page = await pages.open();
  await play(page, 0, 3, 1, 4, 2);
  await expectStatus(page, "X wins");

  await page.goto("about:blank");
  await page.goto(pages.server.url);

  await expectMarks(page, ".........");
});

test("the site's address gives a new game if the server has lost the last one", async () => {
  const remember = () => localStorage.setItem("tictactoe.games", '[{"room": "gone"}]');
  const page = await pages.open(PHONE, pages.server.url, (page) => page.addInitScript(remember));

  await cellAt(page, 4).tap();

  await expectMarks(page, "....X....");
});
