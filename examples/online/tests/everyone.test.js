// The page works with a screen reader, with forced colours, and in a browser that is not tidy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, DESKTOP, PHONE } from "../tools/browser.js";
import { Client } from "../tools/client.js";
import {
  chooseVariant,
  eventually,
  expectAccessible,
  expectMarks,
  expectNotice,
  expectStatus,
  expectText,
  newGame,
  play,
  press,
  turnCount,
  turnsListed,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

const openAfter = (script) =>
  pages.open(DESKTOP, pages.server.url, (page) => page.addInitScript(script));

for (const [device, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const colorScheme of ["light", "dark"]) {
    test(`on a ${colorScheme} ${device}, axe finds nothing`, async () => {
      const page = await pages.open({ ...options, colorScheme });
      const games = {
        classic: [0, 3, 1, 4, 2],
        numerical: [4],
        ultimate: [40, 30, 10, 31, 13, 32],
        pente: [180],
      };

      for (const [variant, cells] of Object.entries(games)) {
        await chooseVariant(page, variant);
        await play(page, ...cells);
        await eventually(() => turnCount(page), cells.length);

        await expectAccessible(page);
      }
    });
  }
}

test("with forced colours the cells still have edges", async () => {
  const page = await pages.open({ ...PHONE, forcedColors: "active" });

  const style = await cellAt(page, 4).evaluate((cell) => {
    const { borderTopWidth, borderTopColor, backgroundColor } = getComputedStyle(cell);
    return { borderTopWidth, borderTopColor, backgroundColor };
  });

  assert.ok(parseFloat(style.borderTopWidth) > 0);
  assert.notEqual(style.borderTopColor, style.backgroundColor);
});

test("a move, an undo, a reset and a new size are announced", async () => {
  const page = await pages.open();
  const expectSaid = (text) => expectText(page, "#announcer[aria-live]", text);

  await play(page, 0, 4);
  await expectSaid("O at row 2, column 2.");
  await press(page, "Undo");
  await expectSaid("Taken back to move 1.");
  await press(page, "Reset");
  await expectSaid("New game: Tic-Tac-Toe, 3 by 3, 3 in a row.");
  await newGame(page, { size: "5×5" });
  await expectSaid("New game: Tic-Tac-Toe, 5 by 5, 3 in a row.");
  assert.equal(
    await page.getByRole("grid").getAttribute("aria-label"),
    "Board, 5 rows by 5 columns",
  );
});

test("the move list is one tab stop, and the arrows move in it", async () => {
  const page = await pages.open();
  await play(page, 0, 1, 2, 4);
  const stop = "button:not([tabindex='-1'])";
  assert.deepEqual(await turnsListed(page, stop), ["Move 4: O at row 2, column 2"]);

  await page.locator(`#moves ${stop}`).focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");

  await expectMarks(page, "XOX......");
  assert.deepEqual(await turnsListed(page, stop), ["Move 3: X at row 1, column 3"]);
});

test("with storage and cookies blocked the game goes on, even after a reload", async () => {
  const page = await openAfter(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("Storage is blocked.");
      },
    }),
  );

  await play(page, 4);
  await page.context().clearCookies();
  await page.reload();
  await play(page, 0);

  await expectMarks(page, "O...X....");
});

test("another app's value under the key token is neither sent nor changed", async () => {
  const secret = "another app's secret, of a length that fits";
  const sent = [];
  const page = await pages.open(DESKTOP, pages.server.url, (page) => {
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
    return page.addInitScript((value) => (localStorage.token ??= value), secret);
  });

  await play(page, 4);

  await expectMarks(page, "....X....");
  assert.match(sent.join(), /"join"/);
  assert.doesNotMatch(sent.join(), /secret/);
  assert.equal(await page.evaluate(() => localStorage.token), secret);
});

for (const key of ["token", "tictactoe.token"]) {
  test(`a token that is stored under ${key} keeps its games, and becomes the cookie`, async () => {
    const client = await new Client(pages.server.url).join();
    await client.play(4, "X");

    const page = await pages.open(DESKTOP, pages.server.url, (page) =>
      page.addInitScript((pair) => localStorage.setItem(...pair), [key, client.token]),
    );

    await expectMarks(page, "....X....");
    assert.equal((await page.context().cookies())[0].value, client.token);
  });
}

test("a failed load of the variants is tried again", async () => {
  const page = await pages.open(DESKTOP, pages.server.url, (page) =>
    page.route("**/variants.json", (route) => route.abort(), { times: 1 }),
  );

  await expectStatus(page, "X to move");
  await expectNotice(page, "");
});
