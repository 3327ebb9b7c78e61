// Who sits where.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../tools/browser.js";
import {
  invite,
  linkFrom,
  nameField,
  rename,
  startWithFriend,
  takeSeat,
  winForHost,
} from "./friends_fixture.js";
import {
  button,
  eventually,
  expectHint,
  expectMarks,
  expectNotice,
  expectStatus,
  listed,
  play,
  press,
  reachFor,
  textOf,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

test("an invitation starts on an empty board, and cancelling it leads back to the game", async () => {
  const host = await pages.open(PHONE);
  await play(host, 0, 3, 1, 4);

  await invite(host);
  await expectMarks(host, ".........");
  await press(host, "Cancel invitation");

  await expectMarks(host, "XX.OO....");
  assert.deepEqual(await listed(host, "rooms"), []);
});

test("a cancelled link is dead, for somebody who has it open too", async () => {
  const host = await pages.open();
  const link = await invite(host);
  const visitor = await pages.open(PHONE, link);

  await press(host, "Cancel invitation");

  await eventually(
    async () => /cancelled\. This is your own/.test(await textOf(visitor, "#notice")),
    true,
  );
  assert.notEqual(visitor.url(), link);
});

test("the slower of two who reach for the free seat hits nothing, and watches", async () => {
  const link = await invite(await pages.open());
  const [quick, slow] = [await pages.open(PHONE, link), await pages.open(PHONE, link)];
  const tap = await reachFor(slow, "Take the seat");

  await takeSeat(quick);
  await expectHint(slow, "You are watching.");
  await tap();

  assert.equal(slow.url(), link);
  await expectStatus(slow, "X to move");
});

test("a host who reaches for Cancel as the seat is taken hits nothing", async () => {
  const host = await pages.open(PHONE);
  const link = await invite(host);
  const tap = await reachFor(host, "Cancel invitation");

  await takeSeat(await pages.open(PHONE, link));
  await expectStatus(host, "Your turn");
  await tap();

  assert.equal(await host.getByRole("dialog").count(), 0);
  await expectNotice(host, "");
});

test("a friend moves to another browser by a link, and a watcher cannot take the seat", async () => {
  const { host, guest, link } = await startWithFriend(pages);
  await rename(guest, "Phone");
  await winForHost({ host, guest });
  const watcher = await pages.open(PHONE, link);
  await guest.close();

  const seatLink = await linkFrom(host);
  assert.equal(await linkFrom(host), seatLink);
  await expectHint(watcher, "ask your friend to send a link");
  assert.equal(await button(watcher, "Take the seat").count(), 0);
  const moved = await takeSeat(await pages.open(PHONE, seatLink));

  await expectStatus(moved, "You lose");
  assert.equal(await nameField(moved).inputValue(), "Phone");
  assert.equal(moved.url(), link);
});

test("a game that is played alone has no watchers", async () => {
  const host = await pages.open();
  await play(host, 4);

  const visitor = await pages.open(PHONE, host.url());

  await expectMarks(visitor, ".........");
  assert.match(await textOf(visitor, "#notice"), /link is wrong/);
});
