// Everything that matters is in sight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, PHONE } from "../tools/browser.js";
import { invite, playInTurn, rename, takeSeat } from "./friends_fixture.js";
import {
  button,
  chooseVariant,
  eventually,
  expectText,
  menu,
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
  [390, 720],
  [844, 340],
  [1366, 650],
];

const variantNames = (page) =>
  menu(page, "Variant")
    .locator("option")
    .evaluateAll((options) => options.map(({ value }) => value));

/** Where the board is, and which parts of the game are not wholly on the first screen. */
const measure = (page) =>
  page.evaluate(() => {
    scrollTo(0, 0);
    const parts = "#board, #status, #details, #message, #moves, #game :not(#moves) > button";
    const isOutside = (part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    };
    return {
      board: document.getElementById("board").getBoundingClientRect().toJSON(),
      outside: [...document.querySelectorAll(parts)]
        .filter(isOutside)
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

      await press(page, "Jump to move 1");
      await page.locator("#latest").waitFor();
      await expectInPlace("after a jump");
    }
  });
}

test("on the smallest screen two friends with long names keep their boards still", async () => {
  const smallest = { viewport: { width: 320, height: 568 } };
  const withSharing = (page) => page.addInitScript(() => (navigator.share = async () => {}));
  const host = await pages.open(smallest, pages.server.url, withSharing);
  const { board } = await measure(host);
  const expectInPlace = async (page, buttonName) => {
    await page.getByRole("button", { name: buttonName }).waitFor();
    assert.deepEqual(await measure(page), { board, outside: [] }, buttonName);
  };

  const link = await invite(host);
  await rename(host, "W".repeat(20));
  await expectInPlace(host, "Share");
  const guest = await pages.open(smallest, link);
  await expectInPlace(guest, "Take the seat");
  await takeSeat(guest);
  await rename(guest, "W".repeat(20));
  await expectInPlace(guest, "Resign");
  await expectInPlace(await pages.open(smallest, link), "Rules");

  await playInTurn([host, guest], 0, 3, 1, 4, 2);
  await expectInPlace(guest, "Play again");
  await menu(host, "Variant").selectOption("order-and-chaos");
  await button(host, "Propose").click();
  await expectInPlace(guest, "Accept");

  await guest.close();
  await expectText(host, "#seats li:last-child bdi:last-child", " (away), 0 wins");
  await expectInPlace(host, "Withdraw");
  await press(host, "Withdraw");
  await expectInPlace(host, "Invite again");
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

test("an earlier position says so, and offers the latest", async () => {
  const page = await pages.open(PHONE);
  await play(page, 0, 1, 2);

  await press(page, "Jump to move 1");
  assert.match(await textOf(page, "#hint"), /earlier position: move 1 of 3/);
  await press(page, "Latest");

  await expectText(page, "#hint", "");
  assert.equal(await cellAt(page, 2).textContent(), "X");
});

test("text of twice the size needs no sideways scrolling", async () => {
  const page = await pages.open({ viewport: { width: 320, height: 568 } });
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));

  for (const variant of await variantNames(page)) {
    await chooseVariant(page, variant);
    await pause();
    await page.locator("[role=gridcell][aria-disabled=false]").first().click();
    await eventually(() => turnCount(page), 1);

    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, variant);
  }
});
