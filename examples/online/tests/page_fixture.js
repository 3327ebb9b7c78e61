import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { SETTLING_MS } from "../page/settling.js";
import { cellAt, DESKTOP, launchBrowser } from "../tools/browser.js";
import { TemporaryServer } from "../tools/server.js";
import { SlowLink } from "./slow_link.js";

const START = Date.UTC(2030, 0, 1, 12);

/** Gives each test a server of its own, and fails it if a page throws. */
export function usePages() {
  let browser;
  let errors;
  let links;
  const fixture = {
    server: undefined,
    /** `prepare` gets the page before it loads anything. */
    async open(options = DESKTOP, url = fixture.server.url, prepare = () => {}) {
      const page = await browser.newPage(options);
      page.setDefaultTimeout(20_000);
      page.on("pageerror", (error) => errors.push(error));
      await page.clock.install({ time: START });
      await prepare(page);
      await page.goto(url);
      await page.locator("#status:not(:empty), #notice:not(:empty)").first().waitFor();
      return page;
    },
    /** Its pages are the tabs of one person. */
    newProfile: () => browser.newContext(DESKTOP),
    async slowLink(roundTripMs) {
      const link = await new SlowLink(fixture.server.url, roundTripMs).start();
      links.push(link);
      return link;
    },
  };
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  beforeEach(async () => {
    errors = [];
    links = [];
    fixture.server = await new TemporaryServer().start();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    for (const link of links) link.stop();
    await fixture.server.remove();
    assert.deepEqual(errors, []);
  });
  return fixture;
}

/** The page changes when the server answers, so a check waits for the value that it expects. */
export async function eventually(read, expected) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

export const marksOf = async (page) =>
  (await page.locator("[role=gridcell]").allTextContents()).map((mark) => mark || ".").join("");

/** The indexes of the cells that match a CSS selector. */
export const cellsThatMatch = (page, selector) =>
  page.$$eval(
    "[role=gridcell]",
    (cells, wanted) => cells.flatMap((cell, index) => (cell.matches(wanted) ? [index] : [])),
    selector,
  );

export const expectMarks = (page, marks) => eventually(() => marksOf(page), marks);
export const expectStatus = (page, text) =>
  eventually(() => page.getByRole("status").textContent(), text);
export const expectNotice = (page, text) =>
  eventually(() => page.getByRole("alert").textContent(), text);
export const textOf = (page, selector) => page.locator(selector).textContent();
export const expectText = (page, selector, text) => eventually(() => textOf(page, selector), text);
export const expectHint = (page, text) =>
  eventually(async () => {
    const details = await textOf(page, "#details");
    return details.includes(text) ? text : details;
  }, text);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const menu = (page, name) => page.getByRole("combobox", { name });

/** The number of turns in the move list. */
export const turnCount = async (page) =>
  Math.max((await page.locator("#moves button").count()) - 1, 0);

/** For `open`. Then only the test moves the page's clock, so a busy machine changes nothing. */
export const stopTheClock = (page) => page.clock.pauseAt(START + 3_600_000);

/** Ends all motion, and with it the moment for which a changed control ignores taps. */
export const settle = (page) =>
  page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));

/** After this, the page takes a tap on the same cell for a new one. */
export const pause = (page) => page.clock.fastForward(SETTLING_MS);

/** Waits for the server's answer too. */
export async function press(page, name) {
  const target = page.getByRole("button", { name });
  await target.waitFor();
  await settle(page);
  await target.click();
  await expectIdle(page);
}

export const expectIdle = (page) => eventually(() => page.locator("[aria-busy=true]").count(), 0);

/** A finger does not wait until its target is enabled, or has settled. */
export async function touch(page, target) {
  await target.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
  const { x, y, width, height } = await target.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

/** Whatever starts to settle stays so, until the test calls `settle`. */
export const freezeSettling = (page) =>
  page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args);
      animation.pause();
      return animation;
    };
  });

/** The turns in the move list, as a screen reader hears them. */
export const turnsListed = (page, selector = "button:not(:first-child)") =>
  page.$$eval(`#moves ${selector}`, (turns) => turns.map(({ ariaLabel }) => ariaLabel));

export async function openSheet(page) {
  await press(page, "New game…");
  await settle(page);
}

/** Chooses in the sheet whatever is given. `opponent` may be a level of the computer. */
export async function choose(page, { variant, opponent, size, youMove }) {
  if (variant) await page.locator(`#tiles [value="${variant}"]`).check();
  const isLevel = ["easy", "medium", "hard"].includes(opponent);
  if (opponent)
    await page.locator(`#opponents [value="${isLevel ? "computer" : opponent}"]`).check();
  if (isLevel) await menu(page, "Level").selectOption(opponent);
  if (size) await menu(page, "Size").selectOption(size);
  if (youMove) await menu(page, "You move").selectOption(youMove);
}

/** Starts or proposes a game from the sheet, and waits for the server's answer. */
export async function newGame(page, choice) {
  await openSheet(page);
  await choose(page, choice);
  await page.locator("#play").click();
  await expectIdle(page);
  await settle(page);
}

export const chooseVariant = (page, variant) => newGame(page, { variant });

/** The entries of one list in History, which is left open. */
export async function listed(page, list) {
  await press(page, "History");
  return page.locator(`#${list} button`).allInnerTexts();
}

/** A click waits until its cell is enabled, and so until it is this page's turn. */
export async function play(page, ...cells) {
  await settle(page);
  for (const cell of cells) await cellAt(page, cell).click();
  await page.locator("#board[aria-busy=false]").waitFor();
}

export async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export async function expectAccessible(page) {
  await settle(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

/** Notes where a button is. The tap that it gives lands there, whatever is there by then. */
export async function reachFor(page, name) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  return async () => {
    await settle(page);
    await page.mouse.click(x + width / 2, y + height / 2);
    await expectIdle(page);
  };
}
