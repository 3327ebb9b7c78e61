import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, DESKTOP, PHONE } from "../tools/browser.js";
import { Client } from "../tools/client.js";
import {
  cellsThatMatch,
  eventually,
  expectAccessible,
  expectMarks,
  expectNotice,
  expectStatus,
  play,
  press,
  turnCount,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

async function invite() {
  const host = await pages.open();
  await press(host, "Invite");
  const link = await host.getByRole("textbox", { name: "Link to send" }).inputValue();
  return { host, link, guest: await pages.open(PHONE, link) };
}

async function winForHost({ host, guest }) {
  for (const [ply, cell] of [0, 3, 1, 4, 2].entries()) {
    const page = ply % 2 === 0 ? host : guest;
    await eventually(() => turnCount(page), ply);
    await play(page, cell);
  }
  await expectStatus(guest, "X wins");
}

test("two people play, and a third watches", async () => {
  const game = await invite();
  const watcher = await pages.open(DESKTOP, game.link);

  await cellAt(watcher, 8).click({ force: true });
  await expectNotice(watcher, "You are watching this game.");
  await cellAt(game.guest, 8).click({ force: true });
  await expectNotice(game.guest, "It is not your turn.");
  await winForHost(game);

  await expectStatus(game.host, "You win");
  await expectMarks(watcher, "XXXOO....");
  for (const page of [game.host, game.guest, watcher]) await expectAccessible(page);
});

test("the other's move leaves the focus where it was", async () => {
  const { host, guest } = await invite();
  await cellAt(guest, 4).focus();

  await play(host, 4);

  await expectMarks(guest, "....X....");
  assert.deepEqual(await cellsThatMatch(guest, ":focus"), [4]);
});

test("a reload comes back to the same seat and position", async () => {
  const { host, guest } = await invite();
  await play(host, 4);
  await expectMarks(host, "....X....");

  await Promise.all([host.reload(), guest.reload()]);

  await expectStatus(guest, "Your turn (O)");
  await play(guest, 0);
  await expectStatus(host, "Your turn (X)");
  await expectMarks(host, "O...X....");
});

test("the game goes on after the server is killed and started again", async () => {
  const { host, guest } = await invite();
  await play(host, 4);
  await expectMarks(guest, "....X....");

  await pages.server.stop("SIGKILL");
  await expectNotice(guest, "There is no connection. Trying again…");
  await pages.server.start();
  await expectNotice(guest, "");
  await play(guest, 0);

  await expectMarks(host, "O...X....");
});

test("nobody can undo or reset alone", async () => {
  const { host } = await invite();
  await play(host, 4);

  await host.getByRole("button", { name: "The start" }).click({ force: true });

  await expectNotice(host, "Nobody can undo or reset an invited game alone.");
  assert.equal(await host.getByRole("button", { name: "Reset" }).count(), 0);
});

test("a rematch needs both, and swaps sides", async () => {
  const { host, guest } = await invite();
  await winForHost({ host, guest });

  await press(host, "Play again");
  await host.getByRole("button", { name: "Rematch offered" }).waitFor();
  await expectMarks(guest, "XXXOO....");
  await press(guest, "Accept rematch");

  await expectStatus(guest, "Your turn (X)");
  await expectMarks(host, ".........");
});

test("the status names the other player", async () => {
  const { host, guest } = await invite();

  await host.getByRole("textbox", { name: "Your name" }).fill("Desktop");
  await host.keyboard.press("Enter");

  await expectStatus(guest, "Desktop's turn (X)");
});

test("a name stays text", async () => {
  const { host, guest } = await invite();

  await host.getByRole("textbox", { name: "Your name" }).fill("<img src=x> ' {}");
  await host.keyboard.press("Enter");

  await eventually(() => guest.locator("#seats li").first().textContent(), "X: <img src=x> ' {}");
});

test("a name that could not be sent does not look saved", async () => {
  const { host } = await invite();
  const name = host.getByRole("textbox", { name: "Your name" });
  await pages.server.stop();
  await expectNotice(host, "There is no connection. Trying again…");

  await name.fill("Zoë");
  await host.keyboard.press("Enter");
  await pages.server.start();

  await eventually(() => name.inputValue(), "");
});

test("somebody who came before the invitation is told how to take the seat", async () => {
  const host = await pages.open();
  const early = await pages.open(DESKTOP, host.url());
  await press(host, "Invite");

  await early.getByText("Reload to take the free seat").waitFor();
  await early.reload();

  await play(host, 4);
  await expectStatus(early, "Your turn (O)");
});

test("a watcher of a full room gets in when another leaves", async () => {
  const { link } = await invite();
  const join = () => new Client(pages.server.url).join(link.split("#")[1]);
  const others = await Promise.all(Array.from({ length: 100 }, join));
  const page = await pages.open(DESKTOP, link);
  await expectNotice(page, "This game has too many watchers. Trying again…");

  others[0].socket.close();

  await expectStatus(page, "X's turn");
});

test("a link to no game says so, and offers a new one", async () => {
  const page = await pages.open(DESKTOP, `${pages.server.url}#nowhere`);
  await expectNotice(page, "There is no game at this link.");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Your own game" }).click();

  await expectStatus(page, "X's turn");
});
