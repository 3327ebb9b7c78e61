import { test } from "node:test";
import { TemporaryServer } from "../tools/server.js";
import { startFirefox, startWebKit } from "./other_browsers.js";
import { eventually } from "./page_fixture.js";

const STATUS = `document.getElementById("status").textContent`;
const IS_BUSY = `document.getElementById("board").ariaBusy`;

async function play(browser, cell, statusAfter) {
  const { x, y, width, height } = await browser.evaluate(
    `document.querySelectorAll("[role=gridcell]")[${cell}].getBoundingClientRect().toJSON()`,
  );
  await browser.click({ x: x + width / 2, y: y + height / 2 });
  await eventually(() => browser.evaluate(`[${STATUS}, ${IS_BUSY}]`), [statusAfter, "false"]);
}

for (const [name, start] of Object.entries({ WebKit: startWebKit, Firefox: startFirefox })) {
  test(`${name} plays a game, with a reload in the middle`, async (t) => {
    const server = await new TemporaryServer().start();
    t.after(() => server.remove());
    const browser = await start(t);
    await browser.goto(server.url);
    await eventually(() => browser.evaluate(STATUS), "X to move");

    await play(browser, 0, "O to move");
    await play(browser, 3, "X to move");
    await play(browser, 1, "O to move");
    await browser.reload();
    await eventually(() => browser.evaluate(STATUS), "O to move");
    await play(browser, 4, "X to move");
    await play(browser, 2, "X wins!");
  });
}
