import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach } from "node:test";
import axe from "axe-core";
import { cellAt, launchBrowser, visit } from "../tools/browser.js";
import { TemporaryServer } from "../tools/server.js";

/** Gives each test a server of its own, and fails it if a page throws. */
export function usePages() {
  let browser;
  let errors;
  const fixture = {
    server: undefined,
    takeErrors: () => errors.splice(0),
    async open(options, url = fixture.server.url) {
      const page = await visit(browser, url, options);
      page.setDefaultTimeout(20_000);
      page.on("pageerror", (error) => errors.push(error));
      await page.locator("#status:not(:empty), #notice:not(:empty)").first().waitFor();
      return page;
    },
  };
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  beforeEach(async () => {
    errors = [];
    fixture.server = await new TemporaryServer().start();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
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
      await new Promise((resolve) => setTimeout(resolve, 20));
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
export const press = (page, name) => page.getByRole("button", { name }).click();
export const menu = (page, name) => page.getByRole("combobox", { name });

/** A click waits until its cell is enabled, and so until it is this page's turn. */
export async function play(page, ...cells) {
  for (const cell of cells) await cellAt(page, cell).click();
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
