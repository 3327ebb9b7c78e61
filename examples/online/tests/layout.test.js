// Everything that matters is in sight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { invite, playInTurn, propose, rename, takeSeat } from "./friends_fixture.js";
import {
  chooseVariant,
  eventually,
  pause,
  play,
  press,
  textOf,
  turnCount,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

const SCREENS = [
  [320, 568],
  [390, 844],
  [844, 340],
  [1366, 650],
];

const variantNames = (page) =>
  page.locator("#tiles input").evaluateAll((radios) => radios.map(({ value }) => value));

/** Where the board is, and which parts of the game are not wholly on the first screen. */
const measure = (page) =>
  page.evaluate(() => {
    scrollTo(0, 0);
    const parts = "#board, #players, #status, #details, #moves, #game :not(#moves) > button";
    const isOutside = (part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    };
    const isCutShort = (part) => part.scrollHeight > part.clientHeight + 2;
    return {
      board: Object.fromEntries(
        Object.entries(document.getElementById("board").getBoundingClientRect().toJSON()).map(
          ([key, value]) => [key, Math.round(value)],
        ),
      ),
      outside: [...document.querySelectorAll(parts)]
        .filter((part) => isOutside(part) || isCutShort(part))
        .map((part) => part.id || part.textContent),
    };
  });

for (const [width, height] of SCREENS) {
  test(`at ${width} × ${height} every variant fits, and its board never moves`, async () => {
    const page = await pages.open({ viewport: { width, height } });

    for (const variant of await variantNames(page)) {
      await chooseVariant(page, variant);
      const { board } = await measure(page);
      const expectInPlace = async (when) =>
        assert.deepEqual(await measure(page), { board, outside: [] }, `${variant}, ${when}`);
      await expectInPlace("at the start");

      for (let move = 0; move < 3; move += 1) {
        await page.locator("[role=gridcell][aria-disabled=false]:empty").nth(move).click();
        await page.locator("#board[aria-busy=false]").waitFor();
        await expectInPlace("after a move");
      }

      if (variant !== "gravity") {
        await page
          .locator("[role=gridcell]:not(:empty):not(:focus)")
          .first()
          .click({ force: true });
        await page.locator("#notice:not(:empty)").waitFor();
        await expectInPlace("with a refusal");
      }

      await press(page, "Move 1:");
      await page.locator("#go-back").waitFor();
      await expectInPlace("after a jump");
    }
  });
}

test("on the smallest screen the board is 290 px wide, and stays still between friends", async () => {
  const smallest = { viewport: { width: 320, height: 568 } };
  const host = await pages.open(smallest);
  const { board } = await measure(host);
  assert.ok(board.width >= 290);
  const expectInPlace = async (page, buttonName) => {
    await page.getByRole("button", { name: buttonName }).waitFor();
    assert.deepEqual(await measure(page), { board, outside: [] }, buttonName);
  };

  const link = await invite(host);
  await rename(host, "W".repeat(20));
  await expectInPlace(host, "Cancel invitation");
  const guest = await pages.open(smallest, link);
  await expectInPlace(guest, "Take the seat");
  await takeSeat(guest);
  await playInTurn([host, guest], 0, 3);
  await expectInPlace(guest, "Resign");
  await propose(host, "order-and-chaos");
  await expectInPlace(guest, "Accept");
  await guest.close();
  await expectInPlace(host, "Send a link");
});

test("on the smallest screen a score and a second move leave the board still", async () => {
  const page = await pages.open({ viewport: { width: 320, height: 568 } });
  await chooseVariant(page, "sos");
  const { board } = await measure(page);

  for (const [cell, mark] of [..."SOS"].entries()) {
    await press(page, new RegExp(`^${mark}$`));
    await play(page, cell);
  }

  assert.match(await textOf(page, "#details"), /again/);
  assert.deepEqual(await measure(page), { board, outside: [] });
});

test("text of twice the size needs no sideways scrolling", async () => {
  const page = await pages.open({ viewport: { width: 320, height: 568 } });
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));

  for (const variant of await variantNames(page)) {
    await chooseVariant(page, variant);
    await pause(page);
    await page.locator("[role=gridcell][aria-disabled=false]").first().click();
    await eventually(() => turnCount(page), 1);

    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, variant);
  }
});
