import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { DOUBLE_TAP_MS } from "../page/double_taps.js";
import { cellAt, DESKTOP, launchBrowser } from "../tools/browser.js";
import { TemporaryServer } from "../tools/server.js";
import { SlowLink } from "./slow_link.js";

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
      await prepare(page);
      await page.goto(url);
      await page.locator("#status:not(:empty), #notice:not(:empty)").first().waitFor();
      return page;
    },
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
  const deadline = Date.now() + 40_000;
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
export const expectHint = (page, text) => expectText(page, "#hint", text);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const menu = (page, name) => page.getByRole("combobox", { name });

/** The number of turns in the move list. */
export const turnCount = async (page) => (await page.locator("#moves button").count()) - 1;

/** After this, the page takes a tap in the same place for a new one. */
export const pause = () => sleep(DOUBLE_TAP_MS + 20);

export async function press(page, name) {
  await page.getByRole("button", { name }).click();
  await pause();
}

/** Waits for the new game too. */
export async function chooseVariant(page, name) {
  await menu(page, "Variant").selectOption(name);
  const title = await menu(page, "Variant").locator(`[value="${name}"]`).textContent();
  await expectText(page, "#title", title);
  await eventually(() => turnCount(page), 0);
}

/** A click waits until its cell is enabled, and so until it is this page's turn. */
export async function play(page, ...cells) {
  for (const cell of cells) await cellAt(page, cell).click();
  await page.locator("#board[aria-busy=false]").waitFor();
}

export async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
