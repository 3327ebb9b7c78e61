// The straight path of a game with a friend, and the link that starts it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, DESKTOP, PHONE } from "../tools/browser.js";
import { Client } from "../tools/client.js";
import { invite, rename, startWithFriend, winForHost } from "./friends_fixture.js";
import {
  button,
  cellsThatMatch,
  expectAccessible,
  expectMarks,
  expectNotice,
  expectStatus,
  expectText,
  play,
  press,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

test("two people play, and a third watches", async () => {
  const game = await startWithFriend(pages);
  const watcher = await pages.open(DESKTOP, game.link);

  await cellAt(watcher, 8).click({ force: true });
  await expectNotice(watcher, "You are watching this game.");
  await cellAt(game.guest, 8).click({ force: true });
  await expectNotice(game.guest, "It is not your turn.");
  await winForHost(game);

  await expectStatus(game.guest, "You lose");
  await expectMarks(watcher, "XXXOO....");
  for (const page of [game.host, game.guest, watcher]) await expectAccessible(page);
});

test("the other's move leaves the focus where it was", async () => {
  const { host, guest } = await startWithFriend(pages);
  await cellAt(guest, 4).focus();

  await play(host, 4);

  await expectMarks(guest, "....X....");
  assert.deepEqual(await cellsThatMatch(guest, ":focus"), [4]);
});

test("a reload comes back to the same seat and position", async () => {
  const { host, guest } = await startWithFriend(pages);
  await play(host, 4);
  await expectMarks(host, "....X....");

  await Promise.all([host.reload(), guest.reload()]);

  await expectStatus(guest, "Your turn");
  await play(guest, 0);
  await expectStatus(host, "Your turn");
  await expectMarks(host, "O...X....");
});

test("the game goes on after the server is killed and started again", async () => {
  const { host, guest } = await startWithFriend(pages);
  await play(host, 4);
  await expectMarks(guest, "....X....");

  await pages.server.stop("SIGKILL");
  await expectNotice(guest, "There is no connection. Trying again…");
  await pages.server.start();
  await expectNotice(guest, "");
  await play(guest, 0);

  await expectMarks(host, "O...X....");
});

test("the tab calls the mover back", async () => {
  const { host, guest } = await startWithFriend(pages);

  await expectStatus(host, "Your turn");

  assert.equal(await host.title(), "Your turn · Tic-Tac-Toe");
  assert.equal(await guest.title(), "Tic-Tac-Toe");
});

test("a name goes with its browser to the next friend", async () => {
  const { host } = await startWithFriend(pages);
  await rename(host, "Zoë");

  const visitor = await pages.open(PHONE, await invite(host));

  await expectText(visitor, "#seat-0 bdi:nth-child(2)", "Zoë");
});

test("a name stays text", async () => {
  const { host, guest } = await startWithFriend(pages);

  await rename(host, "<img src=x> ' {}\u202e");

  await expectText(guest, "#seat-0 bdi:nth-child(2)", "<img src=x> ' {}\u202e");
});

test("a name typed while offline arrives after the break", async () => {
  const { host, guest } = await startWithFriend(pages);
  await pages.server.stop();
  await expectNotice(host, "There is no connection. Trying again…");

  await rename(host, "Zoë");
  await pages.server.start();

  await expectText(guest, "#seat-0 bdi:nth-child(2)", "Zoë");
});

test("the link is copied where there is no clipboard API", async () => {
  const asOnAHomeNetwork = (page) => page.addInitScript(() => delete Navigator.prototype.clipboard);
  const host = await pages.open(PHONE, pages.server.url, asOnAHomeNetwork);
  const link = await invite(host);

  await press(host, "Send a link");
  await press(host, "Copy");

  await expectText(
    host,
    "#link-help",
    "The link is copied. Paste it into a message to your friend.",
  );
  const chat = await host.context().browser().newPage();
  await chat.setContent("<input autofocus>");
  await chat.locator("input").press("Control+V");
  assert.equal(await chat.locator("input").inputValue(), link);
});

test("Share hands the link to the system, and is not offered without one", async () => {
  const withSharing = (page) =>
    page.addInitScript(() => (navigator.share = async ({ url }) => (window.sharedUrl = url)));
  const withoutSharing = (page) => page.addInitScript(() => delete Navigator.prototype.share);
  const phone = await pages.open(PHONE, pages.server.url, withSharing);
  const desktop = await pages.open(DESKTOP, pages.server.url, withoutSharing);
  const link = await invite(phone);
  await invite(desktop);

  for (const page of [phone, desktop]) await press(page, "Send a link");
  await press(phone, "Share");

  assert.equal(await phone.evaluate(() => window.sharedUrl), link);
  assert.equal(await button(desktop, "Share").count(), 0);
});

test("a link opens with the punctuation of its sentence", async () => {
  const link = await invite(await pages.open());

  for (const ending of [".", ")", ").", "!", '"', ">", "%20"]) {
    const page = await pages.open(PHONE, link + ending);
    await expectStatus(page, "You are invited to play");
    assert.ok(page.url().startsWith(link));
  }
});

test("a watcher of a full room gets in when another leaves", async () => {
  const { link } = await startWithFriend(pages);
  const join = () => new Client(pages.server.url).join(link.split("#")[1]);
  const others = await Promise.all(Array.from({ length: 100 }, join));
  const page = await pages.open(DESKTOP, link);
  await expectNotice(page, "This game has too many watchers. Trying again…");

  others[0].socket.close();

  await expectStatus(page, "X to move");
});
