// The one way to start a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../tools/browser.js";
import {
  choose,
  eventually,
  expectAccessible,
  expectHint,
  expectMarks,
  expectStatus,
  expectText,
  menu,
  newGame,
  openSheet,
  play,
  press,
  turnCount,
  type,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

for (const [way, close] of Object.entries({
  Back: (page) => page.goBack(),
  Escape: (page) => type(page, "Escape"),
  Close: (page) => press(page, "Close"),
})) {
  test(`nothing happens until Play, and ${way} closes the sheet`, async () => {
    const page = await pages.open(PHONE);
    await play(page, 4);
    const address = page.url();
    await openSheet(page);
    await choose(page, { variant: "gravity", opponent: "hard", size: "9×9" });

    await close(page);

    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await play(page, 0);
    await expectMarks(page, "O...X....");
    assert.equal(page.url(), address);
  });
}

test("on the smallest screen a newcomer sees Connect Four, the computer and Play", async () => {
  const page = await pages.open({ viewport: { width: 320, height: 568 } });
  await expectHint(page, "the computer, a friend, Connect Four");

  await openSheet(page);

  const tiles = await page.locator("#tiles").boundingBox();
  const tile = await page.getByRole("radio", { name: "Connect Four" }).boundingBox();
  assert.ok(tile.y + tile.height <= tiles.y + tiles.height);
  const place = await page.locator("#play").boundingBox();
  assert.ok(place.y + place.height <= 568);
  await expectAccessible(page);
  await choose(page, { variant: "ultimate", opponent: "hard" });
  assert.deepEqual(await page.locator("#play").boundingBox(), place);
});

test("a small size cuts the win length short, and a larger one gives it back", async () => {
  const page = await pages.open();
  await openSheet(page);

  await choose(page, { variant: "gomoku", size: "4×4" });
  assert.deepEqual(await menu(page, "In a row").locator("option").allTextContents(), ["3", "4"]);
  assert.equal(await menu(page, "In a row").inputValue(), "4");
  await choose(page, { size: "9×9" });

  assert.equal(await menu(page, "In a row").inputValue(), "5");
});

test("the computer may start", async () => {
  const page = await pages.open(PHONE);

  await newGame(page, { opponent: "easy", youMove: "Second" });

  await eventually(() => turnCount(page), 1);
  await expectStatus(page, "Your turn");
});

test("another opponent takes no game over, and each keeps a score", async () => {
  const page = await pages.open(PHONE);
  await play(page, 0, 3, 1, 4, 2);

  await newGame(page, { opponent: "hard" });
  await expectMarks(page, ".........");
  await expectText(page, "#seat-0 bdi:nth-child(3)", "0 wins");
  await newGame(page, { opponent: "same-device" });

  await expectText(page, "#seat-0 bdi:nth-child(3)", "1 win");
});
