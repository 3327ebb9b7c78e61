// A wrong move can be taken back.

import { test } from "node:test";
import { PHONE } from "../tools/browser.js";
import {
  cellsThatMatch,
  chooseVariant,
  eventually,
  expectMarks,
  expectNotice,
  expectStatus,
  marksOf,
  newGame,
  pause,
  play,
  press,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

/** X has cells 0, 2 and 7, and must slide. */
async function openMorris() {
  const page = await pages.open(PHONE);
  await chooseVariant(page, "three-mens-morris");
  await play(page, 0, 1, 2, 5, 7, 6);
  await pause(page);
  return page;
}

const expectChosen = (page, cells) => eventually(() => cellsThatMatch(page, ".chosen"), cells);

test("against the computer, Undo goes back to the start of your turn", async () => {
  const page = await pages.open(PHONE);
  await newGame(page, { opponent: "hard" });
  await play(page, 0);
  await expectMarks(page, "X...O....");
  await play(page, 1);
  await expectMarks(page, "XXO.O....");

  await press(page, "Undo");

  await expectMarks(page, "X...O....");
  await expectStatus(page, "Your turn");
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
  await pause(page);
  await play(page, 7);

  await expectChosen(page, []);
  await expectNotice(page, "");
});
