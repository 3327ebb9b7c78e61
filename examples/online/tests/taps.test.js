// A tap means one move, where it was aimed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, PHONE } from "../tools/browser.js";
import {
  button,
  cellsThatMatch,
  chooseVariant,
  eventually,
  expectIdle,
  expectMarks,
  expectNotice,
  expectStatus,
  marksOf,
  newGame,
  pause,
  play,
  press,
  settle,
  stopTheClock,
  touch,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

const openWithOwnClock = (url) => pages.open(PHONE, url, stopTheClock);

const cellsOf = async (page, mark) =>
  [...(await marksOf(page))].flatMap((other, index) => (other === mark ? [index] : []));

for (const opponent of ["same-device", "easy"]) {
  test(`in gravity against ${opponent}, a double tap plays one mark`, async () => {
    const page = await openWithOwnClock();
    await newGame(page, { opponent, variant: "gravity" });

    await touch(page, cellAt(page, 3));
    await eventually(() => cellsOf(page, "X"), [38]);
    await page.clock.runFor(200);
    await touch(page, cellAt(page, 3));
    await page.clock.resume();
    await pause(page);
    await play(page, 0);

    // The move in column 1 is the next one made from this page.
    const ownMove = page.locator("#moves button").nth(opponent === "easy" ? 3 : 2);
    assert.match(await ownMove.getAttribute("aria-label"), /column 1$/);
  });
}

test("a double tap on a cell leaves no error", async () => {
  const page = await openWithOwnClock();

  await touch(page, cellAt(page, 4));
  await expectMarks(page, "....X....");
  await touch(page, cellAt(page, 4));

  await expectIdle(page);
  await expectNotice(page, "");
});

test("three quick taps on Undo go back three moves, even before any answer", async () => {
  const link = await pages.slowLink(0);
  const page = await pages.open(PHONE, link.url);
  await play(page, 0, 1, 2, 4);
  await settle(page);
  link.holdAnswers();

  for (let count = 0; count < 3; count += 1) await touch(page, button(page, "Undo"));

  await page.locator("#undo[aria-busy=true]").waitFor();
  link.releaseAnswers();
  await expectIdle(page);
  await expectMarks(page, "X........");
});

test("Undo just after a move takes back that move alone", async () => {
  const link = await pages.slowLink(0);
  const page = await pages.open(PHONE, link.url);
  await play(page, 0, 1);
  await settle(page);
  link.holdAnswers();

  await touch(page, cellAt(page, 4));
  await touch(page, button(page, "Undo"));

  await page.locator("#undo[aria-busy=true]").waitFor();
  link.releaseAnswers();
  await expectIdle(page);
  await expectMarks(page, "XO.......");
});

test("Undo while aiming only cancels the aim", async () => {
  const page = await pages.open(PHONE);
  await chooseVariant(page, "gomoku");
  for (const cell of [100, 100]) await touch(page, cellAt(page, cell));
  await expectStatus(page, "O to move");
  await expectIdle(page);
  await touch(page, cellAt(page, 50));
  await button(page, "Place").waitFor();

  await press(page, "Undo");

  assert.deepEqual(await cellsThatMatch(page, ".aimed"), []);
  assert.deepEqual(await cellsOf(page, "X"), [100]);
});

test("a second tap on a button that is waiting does nothing", async () => {
  const link = await pages.slowLink(0);
  const page = await pages.open(PHONE, link.url);
  await newGame(page, { opponent: "invited" });
  await settle(page);
  link.holdAnswers();

  for (let count = 0; count < 2; count += 1) await touch(page, button(page, "Cancel invitation"));

  link.releaseAnswers();
  await expectStatus(page, "X to move");
  await expectIdle(page);
  await expectNotice(page, "");
});

test("Enter that is held on Reset presses once, and no state rewrites the address", async () => {
  const sent = [];
  const page = await pages.open(undefined, pages.server.url, (page) => {
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  });
  await play(page, 4);
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new Error("WebKit allows only 100 calls in 10 seconds.");
    };
  });
  await button(page, "Reset").focus();

  for (let count = 0; count < 5; count += 1) {
    await page.keyboard.down("Enter");
    await expectIdle(page);
  }

  assert.equal(sent.filter((message) => message.includes("restart")).length, 1);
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
  await newGame(page, { size: "19×19" });
  await expectMarks(page, ".".repeat(361));

  await touch(page, cellAt(page, 100));
  await touch(page, cellAt(page, 101));
  assert.deepEqual(await cellsThatMatch(page, ".aimed"), [101]);
  await touch(page, cellAt(page, 101));
  await expectStatus(page, "O to move");
  await cellAt(page, 200).tap();
  await button(page, "Place").tap();

  await eventually(() => cellsOf(page, "O"), [200]);
  assert.deepEqual(await cellsOf(page, "X"), [101]);
});

test("a mouse plays a small cell at once", async () => {
  const page = await pages.open({ viewport: PHONE.viewport });
  await newGame(page, { size: "19×19" });

  await play(page, 100);

  assert.deepEqual(await cellsOf(page, "X"), [100]);
});

test("a small cell that cannot be played is refused at the first touch, clear of the board", async () => {
  const page = await pages.open(PHONE);
  await chooseVariant(page, "gomoku");
  await play(page, 0);
  await pause(page);

  await touch(page, cellAt(page, 0));

  await expectNotice(page, "That cell is occupied.");
  const notice = await page.getByRole("alert").boundingBox();
  assert.ok(notice.y + notice.height <= (await page.getByRole("grid").boundingBox()).y);
});

test("a letter that is chosen while the computer thinks is the one that is placed", async () => {
  const link = await pages.slowLink(0);
  const page = await pages.open(PHONE, link.url);
  await newGame(page, { variant: "sos", opponent: "easy" });
  await play(page, 0);
  link.holdAnswers();
  await expectStatus(page, "Computer's turn");

  await press(page, /^O$/);
  link.releaseAnswers();
  await expectStatus(page, "Your turn");
  const cell = (await marksOf(page)).lastIndexOf(".");
  await play(page, cell);

  assert.equal((await marksOf(page))[cell], "O");
});
