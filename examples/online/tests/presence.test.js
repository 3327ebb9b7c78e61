// Who is here: somebody leaves, or their connection dies without a word.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startWithFriend, winForHost } from "./friends_fixture.js";
import {
  button,
  eventually,
  expectAccessible,
  expectHint,
  expectMarks,
  expectNotice,
  expectStatus,
  play,
  press,
  stopTheClock,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

const NO_ANSWER = "The server does not answer. Trying again…";

test("a player who leaves is away until they come back", async () => {
  const { host, guest, link } = await startWithFriend(pages);
  await play(host, 4);
  await expectStatus(host, "Your friend's turn");

  await guest.goto("about:blank");
  await expectStatus(host, "Your friend is away");
  await expectAccessible(host);
  await guest.goto(link);

  await expectStatus(host, "Your friend's turn");
  await expectStatus(guest, "Your turn");
});

test("an offer of a rematch leaves with its maker", async () => {
  const { host, guest, link } = await startWithFriend(pages);
  await winForHost({ host, guest });
  await press(host, "Play again");
  await button(guest, "Accept").waitFor();

  await host.goto("about:blank");
  await expectHint(guest, "send a link");
  await host.goto(link);

  await expectHint(guest, "The offer no longer stands.");
  assert.equal(await button(guest, "Accept").count(), 0);
});

test("both players notice a silent drop, and the game goes on after it", async () => {
  const network = await pages.slowLink(0);
  const { host, guest } = await startWithFriend(pages, network.url);

  network.fallSilent();
  await play(host, 4);
  await expectNotice(guest, NO_ANSWER);
  await expectStatus(host, "Your friend is away");
  network.recover();

  await expectMarks(guest, "....X....");
  await expectStatus(host, "Your friend's turn");
});

// The page's clock stands still in these, so its heartbeat cannot be what notices.
for (const [name, wake] of Object.entries({
  "comes back into view": () => document.dispatchEvent(new Event("visibilitychange")),
  "comes back online": () => dispatchEvent(new Event("online")),
})) {
  test(`a page that ${name} finds a dead connection in two seconds`, async () => {
    const network = await pages.slowLink(0);
    const page = await pages.open(undefined, network.url, stopTheClock);
    network.fallSilent();

    await page.evaluate(wake);
    await page.clock.runFor(2000);

    await expectNotice(page, NO_ANSWER);
  });
}

test("a handshake that hangs is given up and tried again", async () => {
  const network = await pages.slowLink(0);
  const page = await pages.open(undefined, network.url, stopTheClock);
  network.fallSilent();
  await Promise.all([
    page.waitForEvent("websocket"),
    page.evaluate(() => (location.hash = "#other")),
  ]);

  await page.clock.runFor(5000);
  await expectNotice(page, NO_ANSWER);
  network.recover();

  await eventually(async () => {
    await page.clock.runFor(1500);
    return page.getByRole("alert").textContent();
  }, "");
});

test("while the server is down no WebSocket is tried, since Firefox would delay the next", async () => {
  const page = await pages.open(undefined, pages.server.url, stopTheClock);
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await pages.server.stop();
  await expectNotice(page, "There is no connection. Trying again…");

  await Promise.all([page.waitForEvent("requestfailed"), page.clock.runFor(1500)]);

  assert.equal(sockets.length, 0);
});

test("a request that a dead link dropped is reported", async () => {
  const network = await pages.slowLink(0);
  const page = await pages.open(undefined, network.url);
  await play(page, 4);
  network.fallSilent();

  await button(page, "Reset").click();
  await page.locator("#again[aria-busy=true]").waitFor();
  network.recover();

  await eventually(async () => {
    await page.clock.fastForward(1000);
    return page.getByRole("alert").textContent();
  }, "The connection broke, so your last tap may not have counted.");
  await expectMarks(page, "....X....");
});
